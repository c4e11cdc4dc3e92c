/* Uses the instructions of vendor.isa in inline assembly. */
int bias = 5;

int dot(const int *left, const int *right, int count) {
    int sum = 0;
    __asm__ volatile("acc.load acc1, %0" : : "m"(bias));
    for (int index = 0; index < count; ++index) {
        __asm__ volatile("acc.mac acc1, %0, %1" : : "r"(left[index]), "r"(right[index]));
    }
    __asm__ volatile("acc.read %0, acc1" : "=r"(sum));
    return sum;
}
