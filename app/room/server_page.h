// The server panel as a page of the host's window.
#pragma once

#include "app/shell/page.h"

namespace fracas {

class Visit;

class ServerPage : public Page {
    Q_OBJECT
public:
    explicit ServerPage(Visit& visit);
};

} // namespace fracas
