#!/usr/bin/env bash
# The .tar.gz and the .deb work, and need nothing of the checkout or of the build.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need cpack dpkg-deb dpkg-shlibdeps file python3
quietly cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages"

mkdir archive
tar -xzf packages/xasm-*.tar.gz -C archive --strip-components=1
dpkg-deb --extract packages/xasm_*.deb debian

echo 'movi r7, 255' >in.s
request='{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}'
for tree in archive debian/usr; do
  same "$(grep -rlF -e "$build/" -e "$root/" "$tree" || true)" ''
  contains "$("$tree/bin/xasmhost" --plugin libcsky.so --verbose in.s 2>&1)" "loaded $scratch/$tree/lib/xasm/libcsky.so"
  contains "$("$tree/bin/xasmdis" in.o)" movi
  same "$(section_hex in.o .text)" ff37
  "$tree/libexec/xasm/csky/as" in.s
  cmp in.o a.out
  "$tree/bin/xasmld" -e 0 --oformat=binary in.o -o linked
  "$tree/libexec/xasm/csky/linker/ld" -e 0 in.o -o program
  same "$(hex_of linked) $(section_hex program .text)" 'ff37 ff37'
  contains "$(printf 'Content-Length: %d\r\n\r\n%s' ${#request} "$request" | "$tree/bin/xasmls" --plugin csky)" hoverProvider
  same "$(PYTHONPATH=$tree/share/xasm/python python3 -Bc \
    'import xasm; print(xasm.Target("riscv").assemble("li a0, 1").bytes.hex())')" 13051000
  quietly ls "$tree"/share/man/man1/xasm{host,dis,ld,ls}.1
  rm in.o a.out linked program
done

# Only what libxasm loads: no Boost, no spdlog and no fmt.
same "$(dpkg-deb --field packages/xasm_*.deb Depends | sed 's/ ([^)]*)//g')" 'libc6, libgcc-s1, libstdc++6, zlib1g'
