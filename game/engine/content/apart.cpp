#include "game/engine/content/apart.h"

#include <QFile>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fracas {
namespace {

rlim_t mappedBytes()
{
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

// Nothing may unwind into the frames that the fork copied.
[[noreturn]] void beChild(const std::function<Bytes()>& work, int output, rlim_t memory) noexcept
{
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM})
        std::signal(signal, SIG_DFL);
    for (const auto& [resource, most] :
         {std::pair{RLIMIT_CORE, rlim_t{0}}, {RLIMIT_CPU, rlim_t{kApartSeconds}}, {RLIMIT_AS, memory}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
    alarm(6 * kApartSeconds); // waiting takes no processor time
    const Bytes result = work();
    _exit(write(output, result.data(), result.size()) == std::ssize(result) ? 0 : 1);
}

} // namespace

std::optional<Bytes> runApart(const std::function<Bytes()>& work)
{
    QFile output;
    const int descriptor = memfd_create("decoded", MFD_CLOEXEC);
    if (descriptor < 0 || !output.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return std::nullopt;
    const rlim_t memory = mappedBytes() + kApartBytes;
    const pid_t child = fork();
    if (child == 0)
        beChild(work, descriptor, memory);
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0 || !output.seek(0))
        return std::nullopt;
    const QByteArray result = output.readAll();
    return Bytes(result.begin(), result.end());
}

} // namespace fracas
