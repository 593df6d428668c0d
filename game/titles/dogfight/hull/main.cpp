// make-hull SOURCE.hull MODEL.glb: how the build makes the built-in ships' models.
#include "game/titles/dogfight/hull/hull_model.h"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace fracas;

namespace {

Result<> convert(const char* sourcePath, const char* modelPath)
{
    std::ostringstream text;
    if (!(text << std::ifstream(sourcePath, std::ios::binary).rdbuf()))
        return failure("cannot be read, or is empty", sourcePath);
    const Result<dogfight::Hull> hull = dogfight::readHull(text.str());
    if (!hull)
        return failure(hull.error().message, sourcePath, hull.error().line);
    const ModelData model = dogfight::hullModel(*hull);
    if (!model.whole())
        return failure("the hull has no skin, or is too large", sourcePath);
    if (!(std::ofstream(modelPath, std::ios::binary) << dogfight::glbOf(model) << std::flush))
        return failure("cannot be written", modelPath);
    return {};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::cerr << "usage: make-hull SOURCE.hull MODEL.glb\n";
        return 2;
    }
    const Result<> done = convert(argv[1], argv[2]);
    if (!done)
        std::cerr << done.error().text() << '\n';
    return done ? 0 : 1;
}
