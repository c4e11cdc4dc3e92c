/* options: --plugin units.isa -EB */
/* With the most significant byte first, units make no difference. */
    three           /* = 112233 */
    five            /* = 1122334455 */
    eight           /* = 1122334455667788 */
    whole           /* = 112233445566 */

.Lback:
    jump .Lback     /* = a100 */
    jump .Lback     /* = a1fe */
    .space 0x1230
    jump .Lback     /* = a2edcc */
    jump .Lback     /* = a2edc9 */
    .space 0x11000
    jump .Lback     /* = a3feddc6 */
    jump .Lback     /* = a3feddc2 */
