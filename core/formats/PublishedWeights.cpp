#include "formats/PublishedWeights.h"

#include "formats/Files.h"
#include "formats/ZipArchive.h"

#include <curl/curl.h>
#include <openssl/sha.h>

#include <format>
#include <memory>

namespace solarflow {
namespace {

constexpr size_t maxBytes = 1U << 30U;

struct Transfer
{
    std::function<void(size_t done, size_t total)> report;
    std::string bytes{};
    std::exception_ptr interruption{};

    static size_t receive(const char* block, size_t /*one*/, size_t size, Transfer* transfer)
    {
        transfer->bytes.append(block, size);
        return size;
    }

    /// An exception must not cross the library's frames.
    static int advance(Transfer* transfer, curl_off_t total, curl_off_t done, curl_off_t /*toSend*/,
                       curl_off_t /*sent*/)
    {
        try {
            transfer->bytes.reserve(std::min<size_t>(total, maxBytes));
            transfer->report(done, total);
        } catch (...) {
            transfer->interruption = std::current_exception();
        }
        return transfer->interruption != nullptr;
    }
};

std::string sha256(const std::string& bytes)
{
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    std::string text;
    for (const unsigned char byte : digest)
        text += std::format("{:02x}", byte);
    return text;
}

} // namespace

void fetch(const PublishedFile& file, const std::filesystem::path& folder, const Progress& progress)
{
    const std::filesystem::path target = folder / file.name;
    if (std::filesystem::exists(target))
        return;
    Transfer transfer{[&](size_t done, size_t total) {
        progress(Text::tr("Fetching %1").arg(file.name), done >> 20U, total >> 20U);
    }};
    const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
    curl_easy_setopt(curl.get(), CURLOPT_URL, file.url);
    if (const char* certificates = std::getenv("CURL_CA_BUNDLE"))
        curl_easy_setopt(curl.get(), CURLOPT_CAINFO, certificates);
    curl_easy_setopt(curl.get(), CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl.get(), CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl.get(), CURLOPT_CONNECTTIMEOUT, 30L);
    curl_easy_setopt(curl.get(), CURLOPT_MAXFILESIZE_LARGE, curl_off_t(maxBytes));
    curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, &Transfer::receive);
    curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFOFUNCTION, &Transfer::advance);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(curl.get(), CURLOPT_NOPROGRESS, 0L);
    const CURLcode status = curl_easy_perform(curl.get());
    if (transfer.interruption)
        std::rethrow_exception(transfer.interruption);
    if (status != CURLE_OK)
        throw Error(Text::tr("Cannot fetch %1: %2. Try again, or download it elsewhere and save "
                             "%3 as %4.")
                        .arg(file.url, curl_easy_strerror(status),
                             file.member ? Text::verbatim(file.member) : Text::tr("it"), target));
    if (!sha256(transfer.bytes).starts_with(file.checksum))
        throw Error(Text::tr("%1 does not match its checksum. Try again later.").arg(file.url));

    std::filesystem::create_directories(folder);
    if (file.member) {
        const std::filesystem::path archive = target.string() + ".zip";
        writeFile(archive, transfer.bytes);
        transfer.bytes = readZipMember(archive, file.member, maxBytes);
        std::filesystem::remove(archive);
    }
    writeFile(target, transfer.bytes);
}

} // namespace solarflow
