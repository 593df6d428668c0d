#include "resources/sound/generator/generator.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace fracas {
namespace {

Result<> generate(const std::string& sourcePath, const std::string& outputPath)
{
    const std::ifstream source(sourcePath);
    if (!source)
        return failure("cannot be read", sourcePath);
    std::ostringstream text;
    text << source.rdbuf();
    const auto bytes = sourcePath.ends_with(".song") ? makeMidi(text.str()) : makeWav(text.str());
    if (!bytes)
        return failure(bytes.error().message, sourcePath, bytes.error().line);
    std::ofstream output(outputPath, std::ios::binary);
    if (!output.write(reinterpret_cast<const char*>(bytes->data()), std::ssize(*bytes)).flush())
        return failure("cannot be written", outputPath);
    return {};
}

} // namespace
} // namespace fracas

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::cerr << "Usage: make-sound NAME.sfx NAME.wav | make-sound NAME.song NAME.mid\n";
        return 2;
    }
    const auto result = fracas::generate(argv[1], argv[2]);
    if (!result)
        std::cerr << result.error().text() << '\n';
    return result ? 0 : 1;
}
