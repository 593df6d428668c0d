#include "editor/document/key_value_text.h"

#include <QRegularExpression>

namespace fracas::editor {
namespace {

constexpr const char* kByteOrderMark = "\xef\xbb\xbf";

bool isBlank(char c)
{
    return c == ' ' || c == '\t';
}

// Where the line's comment begins, with the blanks before it.
qsizetype contentEnd(const QByteArray& line)
{
    qsizetype end = line.contains("//") ? line.indexOf("//") : line.size();
    while (end > 0 && isBlank(line[end - 1]))
        --end;
    return end;
}

QByteArray encoded(QString value)
{
    static const QRegularExpression controls(QStringLiteral("[\\x00-\\x1f\\x7f]+"));
    static const QRegularExpression slashes(QStringLiteral("//+"));
    return value.replace(controls, " ").replace(slashes, "/").trimmed().toUtf8();
}

} // namespace

QString numberText(double number)
{
    QString text = QString::number(number, 'f', 6);
    while (text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    return text == u"-0" ? QStringLiteral("0") : text;
}

KeyValueText::KeyValueText(const QByteArray& text)
{
    if (text.startsWith(kByteOrderMark))
        m_byteOrderMark = kByteOrderMark;
    for (const char* start = text.begin() + m_byteOrderMark.size(); start != text.end();) {
        const char* end = std::find_if(start, text.end(), [](char c) { return c == '\r' || c == '\n'; });
        const QByteArrayView rest(end, text.end());
        const qsizetype ending = rest.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, rest.size());
        m_lines.push_back({QByteArray(start, end - start), QByteArray(end, ending)});
        start = end + ending;
    }
    if (!m_lines.empty() && !m_lines.front().ending.isEmpty())
        m_ending = m_lines.front().ending;
}

QByteArray KeyValueText::bytes() const
{
    QByteArray text = m_byteOrderMark;
    for (const Line& line : m_lines)
        text += line.text + (line.ending.isEmpty() && &line != &m_lines.back() ? m_ending : line.ending);
    return text;
}

Lines KeyValueText::bounded(Lines range) const
{
    const int first = std::clamp(range.first, 1, lineCount() + 1);
    return {first, std::clamp(range.last, first - 1, lineCount())};
}

QString KeyValueText::keyAt(int line) const
{
    if (line < 1 || line > lineCount())
        return {};
    const QByteArray& text = m_lines[line - 1].text;
    const qsizetype equals = text.contains('=') ? text.indexOf('=') : text.size();
    return QString::fromUtf8(text.left(std::min(equals, contentEnd(text))).trimmed().toLower());
}

QString KeyValueText::valueAt(int line) const
{
    if (line < 1 || line > lineCount())
        return {};
    const QByteArray content = m_lines[line - 1].text.left(contentEnd(m_lines[line - 1].text));
    return content.contains('=') ? QString::fromUtf8(content.mid(content.indexOf('=') + 1).trimmed())
                                 : QString();
}

std::vector<int> KeyValueText::findAll(const QString& key, Lines range) const
{
    range = bounded(range);
    const QString wanted = key.toLower();
    std::vector<int> found;
    for (int line = range.first; line <= range.last; ++line) {
        if (keyAt(line) == wanted)
            found.push_back(line);
    }
    return found;
}

int KeyValueText::find(const QString& key, Lines range) const
{
    const std::vector<int> found = findAll(key, range);
    return found.empty() ? 0 : found.back();
}

QString KeyValueText::value(const QString& key, Lines range) const
{
    return valueAt(find(key, range));
}

double KeyValueText::number(const QString& key, double otherwise, Lines range) const
{
    bool ok = false;
    const double read = value(key, range).toDouble(&ok);
    return ok && qIsFinite(read) ? read : otherwise;
}

void KeyValueText::setAt(int line, const QString& value)
{
    if (line < 1 || line > lineCount())
        return;
    QByteArray& text = m_lines[line - 1].text;
    const QByteArray content = text.left(contentEnd(text));
    QByteArray comment = text.mid(content.size());
    qsizetype start = content.indexOf('=') + 1;
    while (start > 0 && start < content.size() && isBlank(content[start]))
        ++start;
    if (value.trimmed().endsWith('/') && comment.startsWith('/'))
        comment.prepend(' ');
    text = (start == 0 ? content + '=' : content.left(start)) + encoded(value) + comment;
}

int KeyValueText::set(const QString& key, const QString& value, Lines range)
{
    if (const int line = find(key, range); line != 0) {
        setAt(line, value);
        return line;
    }
    range = bounded(range);
    int last = range.last;
    while (last >= range.first && keyAt(last).isEmpty())
        --last;
    const int line = (last < range.first ? range.last : last) + 1;
    insert(line, key, value);
    return line;
}

void KeyValueText::insert(int beforeLine, const QByteArrayList& lines)
{
    std::vector<Line> added;
    for (const QByteArray& text : lines)
        added.push_back({text, m_ending});
    m_lines.insert(m_lines.begin() + std::clamp(beforeLine - 1, 0, lineCount()), added.begin(), added.end());
}

// Spaced like the file's first assignment.
void KeyValueText::insert(int beforeLine, const QString& key, const QString& value)
{
    const auto model = std::ranges::find_if(
        m_lines, [](const Line& line) { return line.text.left(contentEnd(line.text)).contains('='); });
    const bool spaced = model != m_lines.end() && model->text.left(model->text.indexOf('=')).endsWith(' ');
    insert(beforeLine, QByteArrayList{key.toUtf8() + (spaced ? " = " : "=") + encoded(value)});
}

QByteArrayList KeyValueText::copy(Lines range) const
{
    range = bounded(range);
    QByteArrayList lines;
    for (int line = range.first; line <= range.last; ++line)
        lines << m_lines[line - 1].text;
    return lines;
}

void KeyValueText::remove(Lines range)
{
    range = bounded(range);
    m_lines.erase(m_lines.begin() + range.first - 1, m_lines.begin() + range.last);
}

void KeyValueText::removeAll(const QString& key, Lines range)
{
    const std::vector<int> found = findAll(key, range);
    std::for_each(found.rbegin(), found.rend(), [&](int line) { remove({line, line}); });
}

void KeyValueText::move(Lines range, int beforeLine)
{
    range = bounded(range);
    const auto first = m_lines.begin() + range.first - 1;
    const auto end = m_lines.begin() + range.last;
    const auto target = m_lines.begin() + std::clamp(beforeLine - 1, 0, lineCount());
    if (target < first)
        std::rotate(target, first, end);
    else if (target > end)
        std::rotate(first, end, target);
}

} // namespace fracas::editor
