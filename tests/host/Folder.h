#pragma once

#include <QTemporaryDir>
#include <map>
#include <string>

namespace glass {

// A temporary folder on the real disk. Names are relative to it, and missing folders are made.
class Folder {
public:
    std::string path(const std::string& name = {}) const;
    std::string write(const std::string& name, const std::string& contents) const;
    std::string writeJar(const std::string& name, const std::map<std::string, std::string>& entries) const;
    void link(const std::string& name, const std::string& target) const;
    std::string read(const std::string& name) const;
    bool has(const std::string& name) const;

private:
    std::string prepared(const std::string& name) const;

    QTemporaryDir folder_;
};

} // namespace glass
