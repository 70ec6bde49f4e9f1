#include "formats/ZipArchive.h"

#include "field/Error.h"
#include "formats/FileDescriptor.h"
#include "formats/Files.h"

#include <archive.h>
#include <archive_entry.h>

#include <fcntl.h>
#include <memory>

namespace solarflow {
namespace {

constexpr size_t blockBytes = 1U << 20U;
constexpr int64_t maxMemberBytes = 64LL << 30;

class ZipReader
{
public:
    explicit ZipReader(const std::filesystem::path& path) : m_path(path)
    {
        requireFile(path);
        // This reader starts from the directory at the file's end, so it notices a cut at once.
        archive_read_support_format_zip_seekable(m_archive.get());
        require(archive_read_open_filename(m_archive.get(), path.c_str(), blockBytes) ==
                ARCHIVE_OK);
    }

    /// Null after the last.
    archive_entry* nextFile()
    {
        archive_entry* entry = nullptr;
        int status = 0;
        while ((status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF) {
            require(status >= ARCHIVE_WARN);
            if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_pathname(entry))
                return entry;
        }
        return nullptr;
    }

    /// Passes on a member's content block by block, with the fraction done.
    void read(const std::string& member, int64_t maxBytes,
              const std::function<void(std::string_view, double)>& sink)
    {
        archive_entry* entry = nextFile();
        while (entry && archive_entry_pathname(entry) != member)
            entry = nextFile();
        require(entry && archive_entry_size(entry) <= maxBytes);
        std::string buffer(blockBytes, '\0');
        for (int64_t done = 0;;) {
            const la_ssize_t count =
                archive_read_data(m_archive.get(), buffer.data(), buffer.size());
            done += count;
            require(count >= 0 && done <= archive_entry_size(entry));
            if (count == 0)
                return;
            sink({buffer.data(), size_t(count)}, double(done) / double(archive_entry_size(entry)));
        }
    }

private:
    void require(bool condition) const
    {
        if (!condition)
            throw Error(Text::tr("%1 is cut off, damaged or not a ZIP archive. Download it again.")
                            .arg(m_path));
    }

    std::filesystem::path m_path;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(),
                                                                     archive_read_free};
};

} // namespace

std::vector<std::string> zipMembers(const std::filesystem::path& zip)
{
    ZipReader reader(zip);
    std::vector<std::string> names;
    while (archive_entry* entry = reader.nextFile())
        names.emplace_back(archive_entry_pathname(entry));
    return names;
}

void extractZipMember(const std::filesystem::path& zip, const std::string& member,
                      const std::filesystem::path& target,
                      const std::function<void(double)>& onBlock)
{
    const FileDescriptor file(target, O_WRONLY | O_CREAT | O_TRUNC);
    ZipReader(zip).read(member, maxMemberBytes, [&](std::string_view block, double done) {
        file.write(block);
        onBlock(done);
    });
}

std::string readZipMember(const std::filesystem::path& zip, const std::string& member,
                          size_t maxBytes)
{
    std::string content;
    ZipReader(zip).read(member, int64_t(maxBytes),
                        [&](std::string_view block, double) { content += block; });
    return content;
}

} // namespace solarflow
