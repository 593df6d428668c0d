// A clean exit on SIGTERM, SIGINT and SIGHUP, so that players are told that their host has stopped.
#pragma once

namespace fracas {

// Call once, with the application object in place. The first signal ends its event loop; the same signal
// again ends the process.
void quitOnSignals();

} // namespace fracas
