#include "formats/FileDescriptor.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace solarflow {

FileDescriptor::FileDescriptor(std::filesystem::path path, int flags)
    : m_path(std::move(path)), m_number(::open(m_path.c_str(), flags | O_CLOEXEC, 0666))
{
    if (m_number < 0)
        fail(errno);
}

FileDescriptor::~FileDescriptor()
{
    ::close(m_number);
}

void FileDescriptor::read(std::span<char> buffer) const
{
    while (!buffer.empty()) {
        const ssize_t count = ::read(m_number, buffer.data(), buffer.size());
        if (count <= 0)
            fail(count == 0 ? ENODATA : errno);
        buffer = buffer.subspan(count);
    }
}

void FileDescriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_number, bytes.data(), bytes.size());
        if (count < 0)
            fail(errno);
        bytes.remove_prefix(count);
    }
}

void FileDescriptor::sync() const
{
    // Some network file systems cannot sync a folder, and answer EINVAL.
    if (::fsync(m_number) != 0 && errno != EINVAL)
        fail(errno);
}

bool FileDescriptor::tryLock() const
{
    return flock(LOCK_EX);
}

void FileDescriptor::waitForLock() const
{
    if (::flock(m_number, LOCK_EX) != 0)
        fail(errno);
}

bool FileDescriptor::isLocked() const
{
    return !flock(LOCK_SH) || !flock(LOCK_UN);
}

bool FileDescriptor::flock(int operation) const
{
    if (::flock(m_number, operation | LOCK_NB) == 0)
        return true;
    if (errno != EWOULDBLOCK)
        fail(errno);
    return false;
}

void FileDescriptor::fail(int error) const
{
    throw std::filesystem::filesystem_error("file", m_path, {error, std::generic_category()});
}

} // namespace solarflow
