#include "game/titles/dogfight/ui/story.h"

#include "game/titles/common/view/hud_pen.h"

namespace fracas::dogfight {

std::vector<Passage> story()
{
    return {
        {"2013", Words::tr("The nations go to war for the third time. Those who are left spend two "
                           "generations clearing the rubble.")},
        {"2070",
         Words::tr(
             "Somebody answers. Earth learns that it has neighbours, and starts to count its years afresh.")},
        {"2078", Words::tr("With strangers at the door, the old quarrels look small. One government now "
                           "speaks for Earth.")},
        {"2101",
         Words::tr(
             "Humanity makes minds of its own, and makes them slaves. Then the Barra come, and in four "
             "months "
             "take seven of its nine systems. At the last moment a plague that nobody can explain kills nine "
             "Barra in ten. Humans pick the wrecks clean, and with what they learn spread out once more.")},
        {"2163",
         Words::tr(
             "The rarest of ores is found on a far world, under the villages of a people who have not yet "
             "looked up. The Galactic Alliance allows no culture to be disturbed, so nobody may dig. Then "
             "that people dies too, of a plague that nobody can explain, and the digging starts. But the "
             "young "
             "Eclavdra held them sacred, and declare a holy war.")},
        {"2168",
         Words::tr(
             "There is no end in sight. Human lives have grown too dear to spend, so more and more of the "
             "fighting is left to beings who were built for it. You are one of them.")},
    };
}

std::vector<Passage> credits()
{
    return {
        {Words::tr("Game, story, ships, music and sound"), Words::tr("The Fracas project")},
        {Words::tr("Window, network and sound output"), "Qt"},
        {Words::tr("Joysticks and force feedback"), "SDL"},
        {Words::tr("Models are read by"), "Open Asset Import Library"},
        {Words::tr("Music is played by"), "Sonivox"},
        {Words::tr("Vectors and chance"), "GLM, PCG"},
        {Words::tr("Typeface"), palette::kTypeface},
        {{}, Words::tr("Thank you for flying.")},
    };
}

} // namespace fracas::dogfight
