/* options: --plugin units.isa */
/* A long word lies as units, the most significant first, and what is left of it comes last. */
    three           /* = 2211 33 */
    five            /* = 2211 4433 55 */
    eight           /* = 2211 4433 6655 8877 */
    whole           /* = 6655 4433 2211 */

/* Each size comes twice, since later jumps of a row take their other bits from the first. */
.Lback:
    jump .Lback     /* = 00a1 */
    jump .Lback     /* = fea1 */
    .space 0x1230
    jump .Lback     /* = eda2 cc */
    jump .Lback     /* = eda2 c9 */
    .space 0x11000
    jump .Lback     /* = fea3 c6dd */
    jump .Lback     /* = fea3 c2dd */
