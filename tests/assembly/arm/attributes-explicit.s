/* options: --plugin arm -march=armv7-a */
/* .eabi_attribute and .object_arch prevail. Tag_conformance and Tag_nodefaults come first; zeros are left out. */
    .object_arch armv4
    .eabi_attribute Tag_THUMB_ISA_use, 0
    .eabi_attribute 100, 300
    .eabi_attribute Tag_compatibility, 1, "gnu"
    .eabi_attribute Tag_nodefaults, 0
    .eabi_attribute Tag_conformance, "2.09"
    .eabi_attribute Tag_ABI_enum_sise, 1  /* error: did you mean 'Tag_ABI_enum_size' */
    .eabi_attribute Tag_CPU_name, 1       /* error: expected a string */
    .eabi_attribute Tag_CPU_name, "a\0b"  /* error: zero byte */
/* section .ARM.attributes = 41290000 00616561 62690001 1f000000 43322e30 39004000 05372d41 00060108 01200167 6e750064 ac02 */
