/* See main.c. */
int counter = 3;
const char message[] = "relocated";

int twice(int number) { return number > 100 ? twice(number - counter) + 1 : 2 * number; }

int (*const hook)(int) = twice;
