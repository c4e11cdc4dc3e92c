/* With other.c, a program that needs most kinds of relocation. It is never run. */
extern int counter;
extern const char message[];
extern int (*const hook)(int);
int twice(int number);

static short table[40] = {1, 2, 3};

int main(void) {
    switch (counter) {
    case 0:
        return twice(table[3]);
    case 1:
        return message[counter];
    case 2:
        return hook(counter);
    case 3:
        return table[counter]++;
    case 4:
        return twice(twice(counter));
    default:
        return -counter;
    }
}
