// hash_probe GAME SEED < PACK: prints the hash of a busy match. Built again with other compilers and flags.
#include "game/titles/rules_table.h"
#include "tests/conformance/busy_frames.h"

#include <iostream>
#include <iterator>

int main(int argc, char** argv)
{
    using namespace fracas;
    const Rules* game = argc == 3 ? findGame(allGames(), argv[1]) : nullptr;
    if (!game)
        return 2;
    const Result<ContentPack> pack =
        loadFields<ContentPack>(Bytes(std::istreambuf_iterator<char>(std::cin), {}));
    const auto level = pack ? game->load(*pack) : failure(pack.error());
    if (!level)
        return 1;
    std::cout << test::busyHash(*game, **level, std::stoi(argv[2]));
}
