#include "game/engine/core/text_format.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/core/text.h"

namespace fracas {

std::string entryName(AssetKind kind, std::string_view name)
{
    constexpr std::array kPrefixes{"text:", "image:", "sound:", "music:", "model:"};
    return kPrefixes[static_cast<std::size_t>(kind)] + normalised(name);
}

std::optional<std::string_view> findText(const ContentPack& pack, std::string_view name)
{
    const Bytes* text = pack.find(entryName(AssetKind::Text, name));
    if (!text)
        return std::nullopt;
    return std::string_view(reinterpret_cast<const char*>(text->data()), text->size());
}

std::optional<Image> findImage(const ContentPack& pack, std::string_view name)
{
    const Bytes* entry = pack.find(entryName(AssetKind::Image, name));
    if (!entry)
        return std::nullopt;
    Result<Image> image = loadFields<Image>(*entry);
    return image && image->whole() && !image->rgba.empty() ? std::optional(std::move(*image)) : std::nullopt;
}

} // namespace fracas
