// Changes a `key=value` text line by line. Whatever is not changed keeps its bytes: comments, unknown keys,
// spacing, letter case, the order of lines and their endings.
#pragma once

#include <QByteArrayList>
#include <QString>
#include <climits>
#include <vector>

namespace fracas::editor {

// Lines count from 1, as in KeyValue::line and Error::line. Both ends are included.
struct Lines {
    int first = 1;
    int last = INT_MAX;
};

// The shortest text for the number with at most six decimals, and a point before them in any locale.
QString numberText(double number);

// Keys are matched in any letter case. Of a key that is repeated, the last one in the range counts.
class KeyValueText {
public:
    explicit KeyValueText(const QByteArray& text = {});

    QByteArray bytes() const;
    int lineCount() const { return static_cast<int>(m_lines.size()); }
    // In lower case; empty for a blank line or a comment.
    QString keyAt(int line) const;
    QString valueAt(int line) const;
    // 0 if there is none.
    int find(const QString& key, Lines range = {}) const;
    std::vector<int> findAll(const QString& key, Lines range = {}) const;
    QString value(const QString& key, Lines range = {}) const;
    double number(const QString& key, double otherwise, Lines range = {}) const;

    // A value cannot hold a line break or "//": they become a space and "/".
    void setAt(int line, const QString& value);
    // A key that is missing is added after the range's last key. Returns its line.
    int set(const QString& key, const QString& value, Lines range = {});
    // Whole lines without their endings, such as "CreateNewShip" or "size = 4". A line past the end appends.
    void insert(int beforeLine, const QByteArrayList& lines);
    void insert(int beforeLine, const QString& key, const QString& value);
    QByteArrayList copy(Lines range) const;
    void remove(Lines range);
    void removeAll(const QString& key, Lines range = {});
    // `beforeLine` counts as before the move, and lies outside the range.
    void move(Lines range, int beforeLine);

private:
    struct Line {
        QByteArray text;
        QByteArray ending;
    };

    Lines bounded(Lines range) const;

    QByteArray m_byteOrderMark;
    QByteArray m_ending = "\n"; // for new lines: that of the first
    std::vector<Line> m_lines;
};

} // namespace fracas::editor
