// Every kind of content that can be edited, in the order of the start page.
#pragma once

#include "editor/widgets/kind.h"

namespace fracas::editor {

const std::vector<Kind>& allKinds();
// The name of the language in which the kinds, and any new window, are worded.
QString currentLanguage();
// Null if there is none.
const Kind* kindNamed(const QString& id);
const Kind* kindOfFile(const QString& path);

} // namespace fracas::editor
