// The SDK's reader of build attributes. The layout is that of "Addenda to the ABI for the Arm Architecture".
#include <xasm/stored_attributes.hpp>

#include <boost/test/unit_test.hpp>

namespace {

using namespace std::string_literals;
using xasm::StoredAttributes;

std::uint32_t parts_of(std::uint32_t tag) {
    if (tag == 32) {
        return XASM_ATTRIBUTE_NUMBER | XASM_ATTRIBUTE_TEXT;
    }
    return tag == 5 ? XASM_ATTRIBUTE_TEXT : XASM_ATTRIBUTE_NUMBER;
}

std::string block(const std::string &head, const std::string &body, bool is_big_endian = false) {
    std::string length(4, '\0');
    length[is_big_endian ? 3 : 0] = static_cast<char>(head.size() + length.size() + body.size());
    return head + length + body;
}

std::string section_of(const std::string &list, bool is_big_endian = false) {
    return "A" + block("", "aeabi\0"s + block("\1", list, is_big_endian), is_big_endian);
}

std::string read(const std::string &section, bool is_big_endian = false) {
    const StoredAttributes attributes(section, is_big_endian, "aeabi", parts_of);
    std::string text = attributes.is_damaged() ? "damaged" : "";
    for (const auto &[tag, entry] : attributes.entries()) {
        text += StoredAttributes::operands(tag, entry) + "; ";
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(stored_attributes)

BOOST_AUTO_TEST_CASE(numbers_and_text_in_both_byte_orders) {
    const std::string list = "\5M4\0\6\15\7\x80\1\40\1gnu\0"s;
    for (const bool is_big_endian : {false, true}) {
        BOOST_TEST(read(section_of(list, is_big_endian), is_big_endian) == R"(5, "M4"; 6, 13; 7, 128; 32, 1, "gnu"; )");
    }
    BOOST_TEST(read("") == "");
}

BOOST_AUTO_TEST_CASE(other_vendors_and_scopes_are_passed_over) {
    const std::string ours = "aeabi\0"s + block("\2", "\1\0\6\1"s) + block("\1", "\6\2");
    BOOST_TEST(read("A" + block("", "gnu\0\xff\xff"s) + block("", ours)) == "6, 2; ");
}

BOOST_AUTO_TEST_CASE(text_cannot_end_its_statement) {
    BOOST_TEST(read(section_of("\5\"\n\\\xff;\0"s)) == R"(5, "\042\012\134\377;"; )");
}

BOOST_AUTO_TEST_CASE(damage_leaves_no_attribute) {
    const std::string whole = section_of("\6\15\5M4\0"s);
    for (std::size_t size = 2; size < whole.size(); ++size) {
        BOOST_TEST(read(whole.substr(0, size)) == "damaged");
    }
    BOOST_TEST(read("B" + whole.substr(1)) == "damaged");
    BOOST_TEST(read("A\0\0\0\0"s) == "damaged");
    BOOST_TEST(read(section_of("\6\15\5M4")) == "damaged");
    BOOST_TEST(read(section_of("\6\x80")) == "damaged");
    BOOST_TEST(read(section_of("\6\xff\xff\xff\xff\x0f")) == "6, 4294967295; ");
    BOOST_TEST(read(section_of("\6\xff\xff\xff\xff\x1f")) == "damaged");
}

BOOST_AUTO_TEST_CASE(a_derived_entry_stays_where_it_is) {
    xasm::AttributeTable table(parts_of);
    xasm::AttributeTable::Entry &first = table.derived(6);
    for (std::uint32_t tag = 100; tag < 200; ++tag) {
        table.derived(tag).number = tag;
    }
    BOOST_TEST(&first == &table.derived(6));
    BOOST_TEST(table.derived(199).number == 199U);
    BOOST_TEST(table.list().size() == 100U);
    table.forget_derived();
    BOOST_TEST(table.list().empty());
}

BOOST_AUTO_TEST_SUITE_END()
