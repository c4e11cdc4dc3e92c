// The records here are worked out from the formats' descriptions, and srec_cat reads them in the same way.
#include "fuzz/readers.hpp"
#include "harness/test_run.hpp"
#include "read/archive.hpp"
#include "read/elf_file.hpp"
#include "read/image.hpp"

#include <boost/test/unit_test.hpp>

namespace xasm::test {
namespace {

InputBytes file_with(std::string_view contents) { return {"f", as_byte_span(contents)}; }

// "ADDRESS:BYTES" for each block, or the error.
template <class Read, class... Words> std::string blocks_of(Read read, std::string_view text, Words... words) {
    try {
        const InputImage image = read(file_with(text), words...);
        std::string shown;
        for (const ImageBlock &block : image.blocks) {
            shown += format_text("{}{:x}:{}", shown.empty() ? "" : " ", block.address, to_hex(block.bytes));
        }
        return image.entry ? format_text("{} entry {:x}", shown, *image.entry) : shown;
    } catch (const Error &error) {
        return error.message;
    }
}

InputElf read_whole_elf(const InputBytes &input) { return read_elf(input); }

template <class Read> std::string refusal_of(Read read, std::string_view contents) {
    try {
        read(file_with(contents));
    } catch (const Error &error) {
        return error.message;
    }
    return "";
}

std::string object_from(std::string_view options, std::string_view source) {
    TestRun run(options, source);
    const Bytes bytes = run.assembly().output().joined();
    return {bytes.begin(), bytes.end()};
}

const InputSection &section_named(const InputElf &file, std::string_view name) {
    const auto found = std::ranges::find(file.sections, name, &InputSection::name);
    BOOST_REQUIRE(found != file.sections.end());
    return *found;
}

constexpr std::string_view grouped_source = R"(
    .section .text.f, "axG", %progbits, f, comdat
    .weak f
    .type f, %function
    .size f, 8
f:  .4byte 1, other + 12
    .comm shared, 24, 8
)";

std::string archive_member(std::string_view name, std::string_view contents) {
    return format_text("{:16}{:12}{:6}{:6}{:8}{:<10}`\n{}{}", name, "0", "0", "0", "644", contents.size(), contents,
                       contents.size() % 2 != 0 ? "\n" : "");
}

} // namespace

BOOST_AUTO_TEST_SUITE(readers)

BOOST_AUTO_TEST_CASE(elf_in_each_byte_order_with_rel_and_rela) {
    for (const std::string_view options : {"--plugin arm", "--plugin arm -EB", "--plugin csky", "--plugin lanai"}) {
        const std::string bytes = object_from(options, grouped_source);
        const InputElf file = read_elf(file_with(bytes));
        const bool is_rela = !options.starts_with("--plugin arm");
        BOOST_TEST(file.is_object());
        BOOST_TEST(file.big_endian == (options.ends_with("-EB") || options.ends_with("lanai")));

        const InputSection &section = section_named(file, ".text.f");
        BOOST_TEST(load_integer(section.contents.first(4), file.big_endian) == 1U);
        BOOST_REQUIRE(section.relocations.size() == 1U);
        const InputRelocation &relocation = section.relocations[0];
        BOOST_TEST(relocation.offset == 4U);
        BOOST_TEST(relocation.has_addend == is_rela);
        BOOST_TEST(relocation.addend == (is_rela ? 12 : 0));
        BOOST_TEST(file.symbols[relocation.symbol].name == "other");

        BOOST_REQUIRE(section.group == 1U);
        BOOST_TEST(file.groups[0].signature == "f");
        BOOST_TEST(file.groups[0].is_comdat);
        const InputSymbol &function = file.symbols[file.groups[0].symbol];
        BOOST_TEST((function.binding == STB_WEAK && function.type == STT_FUNC && function.size == 8));
        BOOST_TEST(&file.sections[function.section] == &section);
        const auto common = std::ranges::find(file.symbols, "shared", &InputSymbol::name);
        BOOST_TEST((common->home == InputSymbol::Home::common && common->size == 24 && common->value == 8));
    }
}

BOOST_AUTO_TEST_CASE(elf_with_more_sections_than_its_header_can_count) {
    const std::string bytes = object_from("--plugin lanai", ".rept 65300\n.section s\\+\n.endr\n.global x\nx: .byte 7");
    const InputElf file = read_elf(file_with(bytes));
    const auto symbol = std::ranges::find(file.symbols, "x", &InputSymbol::name);
    BOOST_REQUIRE(symbol != file.symbols.end());
    BOOST_TEST(file.sections[symbol->section].name == "s65299");
}

BOOST_AUTO_TEST_CASE(elf_that_is_cut_short_or_changed) {
    const std::string whole = object_from("--plugin csky", grouped_source);
    for (std::size_t size = 4; size < whole.size(); ++size) {
        BOOST_TEST(refusal_of(read_whole_elf, whole.substr(0, size)).ends_with("beyond its end"), size);
    }
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const char byte : {'\0', '\x7f', '\xff'}) {
            BOOST_CHECK_NO_THROW(run_reader("elf", std::string(whole).replace(at, 1, 1, byte)));
        }
    }
    const InputElf file = read_elf(file_with(whole));
    const auto refusal_with = [&](std::string_view section, std::size_t offset, char byte) {
        const auto start =
            static_cast<std::size_t>(as_characters(section_named(file, section).contents).data() - whole.data());
        return refusal_of(read_whole_elf, std::string(whole).replace(start + offset, 1, 1, byte));
    };
    BOOST_TEST(refusal_with(".rela.text.f", 0, 9) ==
               "'f' is damaged: the section '.text.f' has a relocation at 0x9, beyond its end");
    BOOST_TEST(refusal_with(".rela.text.f", 5, 99) ==
               "'f' is damaged: the section '.rela.text.f' names symbol 99, which does not exist");
    BOOST_TEST(refusal_with(".group", 4, 99) ==
               "'f' is damaged: the section '.group' is a group with section 99, which does not exist");
    BOOST_TEST(refusal_with(".symtab", 18, 1) ==
               "'f' is damaged: the name of symbol 1 does not lie in its string table");
    BOOST_TEST(refusal_of(read_whole_elf, "text") == "'f' is not an ELF file");
}

BOOST_AUTO_TEST_CASE(archives_of_both_kinds) {
    using namespace std::string_literals;
    // The index has one symbol, in the member whose header is at 8 + 70 + 80 + 64 = 0xde.
    const std::string gnu = "!<arch>\n" + archive_member("/", "\0\0\0\1\0\0\0\336g\0"s) +
                            archive_member("//", "a-rather-long-on.o/\n") + archive_member("a b.o/", "odd") +
                            archive_member("/0", "even");
    const Archive archive = read_archive(file_with(gnu));
    BOOST_REQUIRE(archive.members.size() == 2U);
    BOOST_TEST(archive.members[0].name == "a b.o");
    BOOST_TEST(as_characters(archive.members[0].contents) == "odd");
    BOOST_TEST(archive.members[1].name == "a-rather-long-on.o");
    BOOST_REQUIRE(archive.symbols.size() == 1U);
    BOOST_TEST((archive.symbols[0].name == "g" && archive.symbols[0].member == 1));

    const std::string bsd = "!<arch>\n" + archive_member("__.SYMDEF", "") + archive_member("#1/8", "name.o\0\0data"s);
    const std::vector<ArchiveMember> members = read_archive(file_with(bsd)).members;
    BOOST_REQUIRE(members.size() == 1U);
    BOOST_TEST((members[0].name == "name.o" && as_characters(members[0].contents) == "data"));

    BOOST_TEST(refusal_of(read_archive, gnu.substr(0, gnu.size() - 1)) ==
               "'f' is damaged: the member at offset 222 goes beyond the archive's end");
    BOOST_TEST(refusal_of(read_archive, gnu.substr(0, 222)) ==
               "'f' is damaged: its index puts 'g' at offset 222, where there is no member");
    BOOST_TEST(refusal_of(read_archive, "!<arch>\n" + archive_member("/5", "")).ends_with("in the table of names"));
    BOOST_TEST(refusal_of(read_archive, "!<thin>\n") == "'f' is a thin archive, which does not hold its members");
}

BOOST_AUTO_TEST_CASE(intel_hex) {
    const auto read = [](const std::string &records) { return blocks_of(read_intel_hex, records + ":00000001FF\n"); };
    BOOST_TEST(read(":020102000304F4\n:020100000102FA\n") == "100:01020304");
    BOOST_TEST(read("\xef\xbb\xbf :020100000102fa \r\n\r\n:0101010002FB\r\n") == "100:0102");
    BOOST_TEST(blocks_of(read_intel_hex, ":00000001FF\r\n\x1a\x1a").empty());
    BOOST_TEST(read(":020000040800F2\n:02FFFF000102FD\n:0400000508000001EE\n") == "800ffff:0102 entry 8000001");
    BOOST_TEST(read(":020000021000EC\n:02FFFF000102FD\n") == "10000:02 1ffff:01");
    BOOST_TEST(blocks_of(read_intel_hex_words, ":020100000102FA\n:00000001FF", ImageWords{2, false}) == "200:0201");

    BOOST_TEST(read(":020100000102FB\n") == "'f', line 1: the checksum is FB, but the record gives FA");
    BOOST_TEST(read("\n:030100000102F9\n") == "'f', line 2: this record has 2 bytes of data, but its count is 3");
    BOOST_TEST(read(":02010000010GFA\n") == "'f', line 1: 'G' is not a hexadecimal digit");
    BOOST_TEST(read(":00000006FA\n") == "'f', line 1: Intel HEX has no record of type 06");
    BOOST_TEST(read(":0101010009F4\n:020100000102FA\n") ==
               "'f', line 2: line 1 has given the byte at 0x101 another value");
    BOOST_TEST(read(":00000001FF\n") == "'f', line 2: this follows the end-of-file record");
    BOOST_TEST(blocks_of(read_intel_hex, ":020100000102FA\n") == "'f' is damaged: it has no end-of-file record");
}

BOOST_AUTO_TEST_CASE(s_records) {
    const auto read = [](std::string_view records) { return blocks_of(read_s_records, records); };
    BOOST_TEST(read("S0030000FC\nS10501000102F6\nS20501000003F6\nS3060100000004F4\nS9030100FB\n") ==
               "100:0102 10000:03 1000000:04 entry 100");
    BOOST_TEST(read("S10501000102F6\r\nS5030001FB\r\n") == "100:0102");
    BOOST_TEST(read("S10501000102F6\nS5030002FA\n") == "'f', line 2: this counts 2 records of data, but there are 1");
    BOOST_TEST(read("S10501000102F7\n") == "'f', line 1: the checksum is F7, but the record gives F6");
    BOOST_TEST(read("S4030000FC\n") == "'f', line 1: an S-record starts with one of S0 to S3, or S5 to S9");
    BOOST_TEST(read("S10501000102F6\n") == "'f' is damaged: it ends with neither a count nor a start address");
}

BOOST_AUTO_TEST_CASE(verilog_memories) {
    BOOST_TEST(blocks_of(read_readmemh, "// a\n12_34/* b\n*/5678 @10 9aBc", ImageWords{}) == "0:34127856 20:bc9a");
    BOOST_TEST(blocks_of(read_readmemh, "1 20304", ImageWords{3, true}) == "0:000001020304");
    BOOST_TEST(blocks_of(read_readmemb, "@a 1_00000001", ImageWords{0, true}) == "14:0101");

    BOOST_TEST(blocks_of(read_readmemh, "0001\n2", ImageWords{}) ==
               "'f', line 2: this word has 1 digit and the first has 4, so their size is unknown");
    BOOST_TEST(blocks_of(read_readmemh, "100", ImageWords{1}) == "'f', line 1: this number does not fit in 8 bits");
    BOOST_TEST(blocks_of(read_readmemh, "/*\n*/ 1x", ImageWords{1}) == "'f', line 2: 'x' is not a hexadecimal digit");
    BOOST_TEST(blocks_of(read_readmemh, "1 /* 2", ImageWords{1}) == "'f', line 1: this comment has no end");
    BOOST_TEST(blocks_of(read_readmemh, "@ffffffffffffffff 1", ImageWords{1}) ==
               "'f', line 1: this lies beyond the highest address");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace xasm::test
