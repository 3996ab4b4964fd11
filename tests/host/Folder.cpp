#include "Folder.h"

#include <filesystem>
#include <fstream>
#include <minizip/zip.h>

namespace glass {

namespace fs = std::filesystem;

std::string Folder::path(const std::string& name) const
{
    const fs::path root = fs::canonical(folder_.path().toStdString());
    return name.empty() ? root : root / name;
}

std::string Folder::prepared(const std::string& name) const
{
    fs::create_directories(fs::path(path(name)).parent_path());
    return path(name);
}

std::string Folder::write(const std::string& name, const std::string& contents) const
{
    std::ofstream(prepared(name), std::ios::binary) << contents;
    return path(name);
}

std::string Folder::writeJar(const std::string& name, const std::map<std::string, std::string>& entries) const
{
    zipFile zip = zipOpen(prepared(name).c_str(), APPEND_STATUS_CREATE);
    for (const auto& [entry, contents] : entries) {
        zipOpenNewFileInZip(zip, entry.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED);
        zipWriteInFileInZip(zip, contents.data(), contents.size());
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return path(name);
}

void Folder::link(const std::string& name, const std::string& target) const
{
    fs::create_symlink(target, prepared(name));
}

std::string Folder::read(const std::string& name) const
{
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

bool Folder::has(const std::string& name) const
{
    return fs::exists(fs::symlink_status(path(name)));
}

} // namespace glass
