#include "game/engine/assets/image_decoder.h"

#include "game/engine/assets/image_limits.h"
#include "game/engine/assets/pcx.h"
#include "game/engine/assets/png.h"
#include "game/engine/core/phrase.h"

#include <SDL_image.h>
#include <memory>

namespace fracas {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

// SDL2_image cannot tell an image's size without decoding it, but each of its decoders asks SDL for the whole
// surface before it reads a pixel. Refusing that allocation stops a huge image of any format at its header.
// The cap binds only the thread that holds it, and the hooks forward to the allocator that they replace, so
// SDL's other users in the process notice nothing.
class AllocationCap {
public:
    AllocationCap()
    {
        [[maybe_unused]] static const int hooked =
            SDL_SetMemoryFunctions(allocate, original().calloc, reallocate, original().free);
        current() = this;
    }
    ~AllocationCap() { current() = nullptr; }
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;

    bool exceeded() const { return m_exceeded; }

private:
    struct Allocator {
        Allocator() { SDL_GetMemoryFunctions(&malloc, &calloc, &realloc, &free); }
        SDL_malloc_func malloc = nullptr;
        SDL_calloc_func calloc = nullptr;
        SDL_realloc_func realloc = nullptr;
        SDL_free_func free = nullptr;
    };

    static const Allocator& original()
    {
        static const Allocator allocator;
        return allocator;
    }
    static AllocationCap*& current()
    {
        thread_local AllocationCap* cap = nullptr;
        return cap;
    }
    static bool allows(std::size_t size)
    {
        constexpr std::size_t kAlignmentSlack = 4096;
        if (!current() || size <= kMaxPackBytes + kAlignmentSlack)
            return true;
        current()->m_exceeded = true;
        return false;
    }
    static void* allocate(std::size_t size) { return allows(size) ? original().malloc(size) : nullptr; }
    static void* reallocate(void* block, std::size_t size)
    {
        return allows(size) ? original().realloc(block, size) : nullptr;
    }

    bool m_exceeded = false;
};

Result<Image> decode(ByteView file, const char* ending)
{
    if (file.empty())
        return failure(Phrase::tr("the image file is empty"));
    if (isPcx(file))
        return decodePcx(file);
    const Result<Bytes> png = isPng(file) ? essentialsOfPng(file) : Bytes();
    if (!png)
        return failure(png.error());
    if (!png->empty())
        file = *png;

    const AllocationCap cap;
    SDL_RWops* stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    const Surface decoded(IMG_LoadTyped_RW(stream, 1, SDL_strcasecmp(ending, "tga") == 0 ? ending : nullptr),
                          SDL_FreeSurface);
    if (cap.exceeded() || (decoded && !imageFits(decoded->w, decoded->h)))
        return failure(imageTooLarge());
    // The conversion also turns a palette's transparent entry into alpha.
    const Surface plain(decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0)
                                : nullptr,
                        SDL_FreeSurface);
    if (!plain)
        return failure(Phrase::tr("the file is damaged or not an image (%1)", SDL_GetError()));
    if (plain->w < 1 || plain->h < 1)
        return failure(Phrase::tr("the image has no pixels"));
    const auto* pixels = static_cast<const std::uint8_t*>(plain->pixels);
    return Image{plain->w, plain->h, Bytes(pixels, pixels + std::size_t{4} * plain->w * plain->h)};
}

} // namespace
} // namespace fracas

extern "C" DECLSPEC void fracasDecodeImage(fracas::ByteView file, const char* ending,
                                           fracas::Result<fracas::Image>& image)
{
    image = fracas::decode(file, ending);
}
