// libFuzzer's way into the target that FRACAS_FUZZ_TARGET names. tests/fuzz/run starts it in that target's
// folder.
#include "game/engine/content/files.h"
#include "game/engine/net/qt_bytes.h"
#include "tests/fuzz/mutator.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <csignal>
#include <ctime>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

using namespace fracas;
using namespace fracas::fuzz;

namespace {

// Of processor time, with the sanitizers, which make everything about twenty times as slow.
constexpr double kHangSeconds = 20;

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void mutateBytes(Bytes& bytes)
{
    const std::size_t size = bytes.size();
    bytes.resize(size + 64);
    bytes.resize(LLVMFuzzerMutate(bytes.data(), size, bytes.size()));
}

struct Campaign {
    int argc = 0;
    QCoreApplication application{argc, nullptr};
    std::unique_ptr<Target> target = allTargets().at(qgetenv("FRACAS_FUZZ_TARGET").toStdString())();
    Mutator mutator{*target, mutateBytes};
    int seconds = qEnvironmentVariableIntValue("FRACAS_FUZZ_SECONDS");
};

// Never destroyed: by then Qt's own statics would be gone.
Campaign& campaign()
{
    static auto* const campaign = new Campaign;
    return *campaign;
}

} // namespace

// Writes the seeds, and a dictionary of their words.
extern "C" int LLVMFuzzerInitialize(int*, char***)
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QRegularExpression word("[A-Za-z][a-z_]{2,30}");
    QStringList words{"\"=\""};
    for (int number = 0; const Case& seed : campaign().mutator.seeds()) {
        const QByteArray bytes = toByteArray(seed.write());
        expect(writeFile("seeds/" + QString::number(number++), bytes).has_value(), "a seed is written");
        for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromLatin1(bytes)))
            words << '"' + match.captured() + '"';
    }
    words.removeDuplicates();
    expect(writeFile("dictionary", words.join('\n').toLatin1()).has_value(), "the dictionary is written");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size == 0)
        return 0;
    const double start = processorSeconds();
    Case input = Case::read({data, size});
    campaign().target->run(input);
    const double end = processorSeconds();
    expect(end - start < kHangSeconds, "a case is quick");
    // libFuzzer's own limit is on the clock, which says little on a busy machine.
    if (campaign().seconds > 0 && end > campaign().seconds)
        std::raise(SIGUSR1);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    Case input = Case::read({data, size});
    campaign().mutator.mutate(input, seed);
    const Bytes bytes = input.write();
    if (bytes.size() > capacity)
        return size;
    std::ranges::copy(bytes, data);
    return bytes.size();
}
