// Makes writing fail, for as long as the guard that is returned lives.
#pragma once

#include <QScopeGuard>
#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace fracas::test {

// In its private namespace the test is root, whom a folder's permissions do not stop.
inline auto withoutPrivileges()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> before{};
    syscall(SYS_capget, &header, before.data());
    std::array none = before;
    none[0].effective = 0;
    syscall(SYS_capset, &header, none.data());
    return qScopeGuard([=]() mutable { syscall(SYS_capset, &header, before.data()); });
}

// Writing then fails part of the way, as on a disk that fills up.
inline auto withRoomFor(rlim_t bytes)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit small{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    return qScopeGuard([=] { setrlimit(RLIMIT_FSIZE, &before); });
}

} // namespace fracas::test
