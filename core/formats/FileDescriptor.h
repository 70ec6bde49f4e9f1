#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace solarflow {

/// An open file, for what streams cannot do: syncing, locking and saying why a call failed.
/// Every failure is a filesystem_error that names the file.
class FileDescriptor
{
public:
    /// `flags` are those of open(2).
    FileDescriptor(std::filesystem::path path, int flags);
    ~FileDescriptor();
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;

    int number() const { return m_number; }
    /// Fills the whole buffer.
    void read(std::span<char> buffer) const;
    void write(std::string_view bytes) const;
    void sync() const;
    /// Takes the file for this descriptor's lifetime; false if another one has it.
    bool tryLock() const;
    void waitForLock() const;
    /// Whether another descriptor has taken it. Asking keeps others from taking it for an instant.
    bool isLocked() const;

private:
    bool flock(int operation) const;
    [[noreturn]] void fail(int error) const;

    std::filesystem::path m_path;
    int m_number;
};

} // namespace solarflow
