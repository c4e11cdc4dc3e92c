// What the tests of libxasm share. They are built as one translation unit, which gets its `main` from here.
#pragma once

#define BOOST_TEST_MODULE library
#include <boost/test/unit_test.hpp>

#include <xasm/xasm.h>

#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <vector>

namespace library_tests {

using Assembler = std::unique_ptr<xasm_assembler, decltype(&xasm_close)>;
using Result = std::unique_ptr<const xasm_result, decltype(&xasm_free_result)>;

inline Assembler open(const char *target, std::vector<const char *> options = {}) {
    options.push_back(nullptr);
    return {xasm_open(target, options.data(), nullptr), xasm_close};
}

inline xasm_job job_for(const char *text, std::uint64_t address = 0) {
    xasm_job job{};
    job.size = sizeof job;
    job.text = text;
    job.address = address;
    return job;
}

inline Result assemble(const Assembler &assembler, const xasm_job &job) {
    return {xasm_assemble(assembler.get(), &job), xasm_free_result};
}

// The bytes in hexadecimal, or else the messages.
inline std::string outcome(const Result &result) {
    std::string text = result->succeeded != 0 ? "" : result->messages;
    for (std::size_t index = 0; index < result->byte_count; ++index) {
        text += "0123456789abcdef"[result->bytes[index] >> 4];
        text += "0123456789abcdef"[result->bytes[index] & 15];
    }
    return text;
}

inline bool has(std::string_view text, std::string_view piece) { return text.find(piece) != std::string_view::npos; }

struct Folder {
    Folder() { std::filesystem::create_directory(path); }
    ~Folder() { std::filesystem::remove_all(path); }

    std::string add(const std::string &name, const std::string &text) const {
        std::ofstream(path + "/" + name) << text;
        return path + "/" + name;
    }

    std::string path = std::filesystem::temp_directory_path() / ("xasm-library-" + std::to_string(getpid()));
};

inline Assembler open_rows(const char *rows, std::vector<const char *> options = {}) {
    options.push_back(nullptr);
    return {xasm_open_rows(rows, 0, nullptr, options.data(), nullptr), xasm_close};
}

inline Result owned(const xasm_result *result) { return {result, xasm_free_result}; }

inline xasm_code code_for(const std::vector<std::uint8_t> &bytes, std::uint64_t address = 0) {
    xasm_code code{};
    code.size = sizeof code;
    code.bytes = bytes.data();
    code.byte_count = bytes.size();
    code.address = address;
    return code;
}

// The texts with semicolons between them, or else the messages.
inline std::string disassembled(const Assembler &assembler, const xasm_code &code) {
    const Result result = owned(xasm_disassemble(assembler.get(), &code));
    std::string text = result->messages;
    for (std::size_t index = 0; index < result->instruction_count; ++index) {
        text.append(index == 0 ? "" : "; ").append(result->instructions[index].text);
    }
    return text;
}

} // namespace library_tests
