#include "game/engine/content/tiled/xml_format.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/tile_data.h"
#include "game/engine/core/phrase.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace fracas::tiled {
namespace {

// Qt compares each attribute of a tag with all the others before we see any, and holds a text several times
// over. So a file is skimmed first. No value may hold a '<', which therefore ends whatever came before.
class Skimmer {
public:
    // Of a text or a tag. The largest layer as CSV, with flipped tiles, has 44 MiB.
    static constexpr qint64 kMaxStretchBytes = qint64{48} << 20;

    Result<> skim(QIODevice& device, const QString& file)
    {
        for (QByteArray block; !(block = device.read(1 << 16)).isEmpty();) {
            const bool opens = block.contains('<');
            if (!opens && !m_inTag)
                m_line += static_cast<int>(block.count('\n'));
            else if (!std::ranges::all_of(std::as_const(block), [this](char letter) { return note(letter); }))
                return failureAt(file, m_line,
                                 Phrase::tr("an element has more than %1 attributes", kMaxAttributes));
            m_stretch = opens ? 0 : m_stretch + block.size();
            if (m_stretch > kMaxStretchBytes)
                return failureAt(file, m_line,
                                 Phrase::tr("a text or tag is longer than %1 MiB", kMaxStretchBytes >> 20));
        }
        device.seek(0);
        return {};
    }

private:
    // False at one value too many.
    bool note(char letter)
    {
        m_line += letter == '\n' ? 1 : 0;
        if (letter == '<') {
            m_inTag = true;
            m_quote = 0;
            m_values = 0;
        } else if (!m_inTag) {
            return true;
        } else if (m_quote != 0) {
            m_quote = letter == m_quote ? '\0' : m_quote;
        } else if (letter == '"' || letter == '\'') {
            m_quote = letter;
            ++m_values;
        } else {
            m_inTag = letter != '>' && letter != '!';
        }
        return m_values <= kMaxAttributes;
    }

    int m_line = 1;
    int m_values = 0;
    qint64 m_stretch = 0;
    char m_quote = 0;
    bool m_inTag = false;
};

class Reader {
public:
    Reader(QIODevice& device, const QString& file) : m_xml(&device), m_file(file), m_decoder(file)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Result<Element> read()
    {
        Element root;
        std::vector<Element> comments;
        while (advance()) {
            if (m_xml.isDTD() && m_xml.text().contains(u'['))
                refuse(Phrase::tr("declarations in the DOCTYPE, such as entities, are not supported"));
            else if (m_xml.isComment())
                comments.push_back(comment());
            else if (m_xml.isStartElement())
                root = readElement(1);
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            refuse(Phrase::tr("the file is empty or cut short"));
        else if (m_xml.hasError())
            refuse(Phrase::tr("the XML is not valid: %1", m_xml.errorString()));
        if (m_error)
            return failure(*m_error);
        root.children.insert(root.children.begin(), comments.begin(), comments.end());
        return root;
    }

private:
    int line() const { return static_cast<int>(m_xml.lineNumber()); }

    bool advance()
    {
        if (m_error || m_xml.atEnd())
            return false;
        return m_xml.readNext() != QXmlStreamReader::Invalid;
    }

    bool advanceInside() { return advance() && !m_xml.isEndElement(); }

    void check(const Result<>& outcome)
    {
        if (!outcome && !m_error)
            m_error = outcome.error();
    }

    void refuse(const QString& cause) { check(failureAt(m_file, line(), cause)); }

    Element begin(const QString& name)
    {
        if (++m_elements > kMaxElements)
            refuse(Phrase::tr("the file has more than %1 elements", kMaxElements));
        return {name, line()};
    }

    Element comment()
    {
        Element element = begin(Element::kComment);
        element.text = m_xml.text().toString();
        return element;
    }

    Element openingTag()
    {
        Element element = begin(m_xml.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            element.attributes.append({attribute.qualifiedName().toString(), attribute.value().toString()});
        if (m_attributes += element.attributes.size(); m_attributes > kMaxAttributesInFile)
            refuse(Phrase::tr("the file has more than %1 attributes", kMaxAttributesInFile));
        return element;
    }

    Element readElement(int depth)
    {
        Element element = openingTag();
        if (depth > kMaxDepth)
            refuse(Phrase::tr("the elements are nested more than %1 deep", kMaxDepth));
        while (advanceInside()) {
            if (m_xml.isCharacters())
                element.text += m_xml.text();
            else if (m_xml.isComment())
                element.children.push_back(comment());
            else if (m_xml.isStartElement() && element.name == u"layer" && m_xml.qualifiedName() == u"data")
                element.children.push_back(readData(element));
            else if (m_xml.isStartElement())
                element.children.push_back(readElement(depth + 1));
        }
        const bool keepsSpaces =
            element.children.empty() && (element.name == u"property" || element.name == u"text");
        if (!keepsSpaces && element.text.trimmed().isEmpty())
            element.text.clear();
        return element;
    }

    Element readData(const Element& layer)
    {
        Element data = openingTag();
        const Result<Encoding> encoding = encodingOf(m_file, data);
        if (encoding)
            readBlock(data, layer, *encoding);
        else
            check(failure(encoding.error()));
        return data;
    }

    void readBlock(Element& block, const Element& shape, Encoding encoding)
    {
        QByteArray text;
        Gids listed;
        while (advanceInside()) {
            if (m_xml.isCharacters() && (encoding != Encoding::Xml || !m_xml.isWhitespace())) {
                text += m_xml.text().toLatin1();
            } else if (!m_xml.isStartElement()) {
                continue;
            } else if (m_xml.qualifiedName() == u"tile" && encoding == Encoding::Xml) {
                listed.append(readTile());
            } else if (m_xml.qualifiedName() == u"chunk" && block.name == u"data") {
                Element& chunk = block.children.emplace_back(openingTag());
                readBlock(chunk, chunk, encoding);
            } else {
                refuse(Phrase::tr("%1 does not belong in a layer's data",
                                  quoted(m_xml.qualifiedName().toString())));
            }
        }
        if (m_error || m_xml.hasError())
            return;
        check(m_decoder.decode(block, shape, encoding, std::move(text)));
        check(m_decoder.adopt(block, shape, std::move(listed)));
    }

    quint32 readTile()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView text = attributes.value(QLatin1String("gid"));
        bool ok = true;
        const quint32 gid = text.isEmpty() ? 0 : text.toUInt(&ok);
        if (!ok)
            refuse(Phrase::tr("%1 is not a tile's number", quoted(text.toString())));
        m_xml.readElementText();
        return gid;
    }

    QXmlStreamReader m_xml;
    QString m_file;
    TileDecoder m_decoder;
    int m_elements = 0;
    qsizetype m_attributes = 0;
    std::optional<Error> m_error;
};

class Writer {
public:
    Writer(QIODevice& device, const Element& root)
        : m_xml(&device), m_compressionLevel(root.value("compressionlevel").toInt())
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        write(root);
        m_xml.writeEndDocument();
    }

private:
    void openingTag(const Element& element)
    {
        m_xml.writeStartElement(element.name);
        for (const Attribute& attribute : element.attributes)
            m_xml.writeAttribute(attribute.name, attribute.value);
    }

    void write(const Element& element)
    {
        if (element.name == Element::kComment) {
            m_xml.writeComment(element.text);
            return;
        }
        openingTag(element);
        if (!element.text.isEmpty())
            m_xml.writeCharacters(element.text);
        for (const Element& child : element.children) {
            if (element.name == u"layer" && child.name == u"data")
                writeBlock(child, element, encodingOf({}, child).value_or(Encoding::Csv));
            else
                write(child);
        }
        m_xml.writeEndElement();
    }

    void writeBlock(const Element& block, const Element& shape, Encoding encoding)
    {
        openingTag(block);
        if (encoding == Encoding::Xml)
            writeTiles(block.gids);
        else if (!block.gids.isEmpty())
            writeVerbatim(encoding == Encoding::Csv
                              ? encodeCsv(block.gids, areaOf({}, shape).value_or(QRect(0, 0, 1, 1)).width())
                              : '\n' + encodeBase64(block.gids, encoding, m_compressionLevel));
        for (const Element& chunk : block.children)
            writeBlock(chunk, chunk, encoding);
        m_xml.writeEndElement();
    }

    void writeTiles(const Gids& gids)
    {
        for (const quint32 gid : gids) {
            m_xml.writeEmptyElement(QStringLiteral("tile"));
            if (gid != 0)
                m_xml.writeAttribute(QStringLiteral("gid"), QString::number(gid));
        }
    }

    // Megabytes of digits need no escaping, and QXmlStreamWriter keeps nothing back from its device.
    void writeVerbatim(const QByteArray& text)
    {
        m_xml.writeCharacters({});
        m_xml.device()->write(text);
        m_xml.writeCharacters("\n");
    }

    QXmlStreamWriter m_xml;
    int m_compressionLevel;
};

bool isXmlName(const QString& name)
{
    const auto mayStart = [](QChar c) { return c.isLetter() || c == u'_'; };
    const auto mayFollow = [&](QChar c) {
        return mayStart(c) || c.isDigit() || QStringView(u"-.:").contains(c);
    };
    return !name.isEmpty() && mayStart(name[0]) && name.count(':') < 2 &&
           std::ranges::all_of(name, mayFollow);
}

bool isXmlText(const QString& text)
{
    return std::ranges::all_of(text, [](QChar c) {
        return (c >= u' ' && c.unicode() < 0xfffe) || c == u'\t' || c == u'\n' || c == u'\r';
    });
}

} // namespace

Result<Element> readXml(QIODevice& device, const QString& file)
{
    return Skimmer().skim(device, file).and_then([&] { return Reader(device, file).read(); });
}

Result<> checkFitsXml(const QString& file, const Element& element)
{
    const auto refuse = [&](const QString& text) {
        return failureAt(file, element.line,
                         Phrase::tr("%1 cannot be written in XML; save as JSON", quoted(text)));
    };
    const bool comment = element.name == Element::kComment;
    if (!comment && !isXmlName(element.name))
        return refuse(element.name);
    if (!isXmlText(element.text) || (comment && (element.text.contains(u"--") || element.text.endsWith('-'))))
        return refuse(element.text);
    for (const Attribute& attribute : element.attributes) {
        if (!isXmlName(attribute.name) || !isXmlText(attribute.value))
            return refuse(attribute.name + '=' + attribute.value);
    }
    for (const Element& child : element.children) {
        if (Result<> outcome = checkFitsXml(file, child); !outcome)
            return outcome;
    }
    return {};
}

void writeXml(QIODevice& device, const Element& root)
{
    const Writer writer(device, root);
}

} // namespace fracas::tiled
