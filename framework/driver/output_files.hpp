#pragma once

#include "output/pieces.hpp"
#include "support/descriptor.hpp"

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace xasm {

// The files that one run may write. Either all are written whole or none is left, and no input is ever touched.
// Only regular files are replaced or removed: a device or a pipe is written in place.
class OutputFiles {
public:
    // "-" is standard output. An empty path is ignored.
    void expect(const std::string &path);

    // Says that the run reads this file; "-" is standard input.
    void protect(const std::string &input);

    // Throws an Error if an output is a source, or two outputs are one file.
    void check() const;

    // Throw Error.
    void write(const std::string &path, std::span<const Pieces::Piece> pieces);
    void write(const std::string &path, std::string_view text);

    // After a failure: removes what this run or an earlier one wrote.
    void discard() const;

private:
    using Identity = std::pair<dev_t, ino_t>;

    struct Output {
        std::string path;
        std::optional<Identity> identity; // of the regular file that is there
        std::string objection;            // why it must be left alone
    };

    std::vector<Output> outputs_;
    // Held to the end. Freeing a file's blocks may wait for the disk, and a process that waits may wake on another
    // core. Its huge pages would then be freed there, and the next run would have to get new ones from the hypervisor.
    std::vector<Descriptor> replaced_;
};

} // namespace xasm
