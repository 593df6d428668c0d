// What can be set of a level of Quickdraw, and of its props, targets and waves.
#pragma once

#include "editor/gallery/booth_document.h"
#include "editor/widgets/property.h"

namespace fracas::editor {

// `listen` plays an effect by its name.
Properties propertiesOf(BoothDocument& document, BoothItem item,
                        const std::function<void(const std::string&)>& listen);

} // namespace fracas::editor
