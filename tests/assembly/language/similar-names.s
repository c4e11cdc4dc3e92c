/* options: --plugin csky */
/* Names that end alike are still different symbols. */
    .data
.Lsame_end = 1
.Msame_end = 2
.Lxsame_end = 3
.Lysame_end = 4
Lsame_end = 5
same_end = 6
.LLsame_en = 7
.Lsame_en = 8
xLsame_en = 9
    .byte .Lsame_end, .Msame_end, .Lxsame_end, .Lysame_end, Lsame_end   /* = 0102 0304 05 */
    .byte same_end, .LLsame_en, .Lsame_en, xLsame_en                    /* = 0607 0809 */
