#include "Guest.h"

#include "base/Digest.h"

#include <fcntl.h>

namespace glass {

Guest::Guest(HostSettings settings, std::shared_ptr<const Jdk> jdk)
    : host(std::make_shared<Outside>(std::move(jdk), std::move(settings))), files(host, 0, 0)
{
}

std::string Guest::read(int descriptor, u64 length)
{
    std::vector<u8> bytes(length);
    return {bytes.begin(), bytes.begin() + static_cast<i64>(files.read(descriptor, bytes))};
}

void Guest::write(int descriptor, std::string_view text)
{
    files.write(descriptor, std::vector<u8>(text.begin(), text.end()));
}

std::string Guest::readFile(const std::string& path)
{
    const int descriptor = files.open(path, O_RDONLY);
    std::string text = read(descriptor, files.status(descriptor).size);
    files.close(descriptor);
    return text;
}

void Guest::writeFile(const std::string& path, std::string_view text)
{
    const int descriptor = files.open(path, O_WRONLY | O_CREAT | O_TRUNC);
    write(descriptor, text);
    files.close(descriptor);
}

u64 Guest::digest() const
{
    Digest digest;
    host.digest(digest);
    return digest.value();
}

} // namespace glass
