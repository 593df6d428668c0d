// A document that is its `key=value` text, so that saving loses nothing that a person wrote. A kind reads its
// model from text() on each changed(), and edits by changing lines. The window shows the text in a dock where
// it can be typed in too, so a kind must put up with any text: it reports what is wrong in check().
#pragma once

#include "editor/document/document.h"
#include "editor/document/key_value_text.h"
#include "game/engine/content/texts.h"

namespace fracas::editor {

// Refuses a file that is not `key=value` text at all.
Result<QByteArray> readKeyValueFile(const QString& path);

class TextDocument : public Document {
    Q_OBJECT
public:
    const QByteArray& text() const { return m_text; }
    std::string_view view() const { return {m_text.constData(), static_cast<std::size_t>(m_text.size())}; }
    KeyValueText lines() const { return KeyValueText(m_text); }

    // One step of the history, called `label`. One that changes nothing is left out.
    void edit(const QString& label, const std::function<void(KeyValueText&)>& change,
              Gesture gesture = Gesture::None);
    void replaceText(const QString& label, const QByteArray& text, Gesture gesture = Gesture::None);

    // By default that of the game's levels.
    virtual const TextFormat& format() const;
    // The text where it is, or would be once saved.
    virtual TextDraft draft() const;

    QByteArray snapshot() const override { return m_text; }
    // What checkText() finds in draft().
    std::vector<Problem> check() const override { return checkJob()(); }
    std::function<std::vector<Problem>()> checkJob() const override;
    // These two follow from format().
    bool isLevel() const override;
    QString suggestedPath() const override;

protected:
    Result<> restore(const QByteArray& content, const QString& origin) override;
    Result<> read(const QString& path) override;
    // draft() as a level of game(). A kind that is no level overrides this.
    Result<Playable> playable() const override;

private:
    class Splice;

    QByteArray m_text;
};

} // namespace fracas::editor
