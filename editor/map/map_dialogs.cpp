#include "editor/map/map_dialogs.h"

#include "editor/map/generator.h"
#include "editor/map/tilesets.h"
#include "editor/widgets/property_form.h"
#include "game/engine/content/images.h"
#include "server/panel/widget_kit.h"

#include <QDialog>
#include <QPainter>
#include <QPointer>
#include <QRandomGenerator>

namespace fracas::editor {
namespace {

constexpr int kFormWidth = 320;

// A form of properties over two buttons. It asks for the properties again after each change.
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::MapDialogs)
public:
    FormDialog(MapTools& tools, QWidget* parent)
        : QDialog(parent), m_tools(tools), m_map(tools.map()), m_form(new PropertyForm)
    {
    }

protected:
    virtual Properties properties() = 0;
    virtual void follow() {}
    // It stays open if this fails.
    virtual Result<> finish() = 0;

    void ask(const QString& title, const QString& yes, QWidget* picture = nullptr)
    {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* confirm = makeButton(yes, "smallPrimary");
        QPushButton* cancel = makeButton(tr("Cancel"), "small");
        connect(confirm, &QPushButton::clicked, this, [this] { say(finish()) ? accept() : void(); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        setTextColour(m_fault, palette::kBad);
        QBoxLayout* fields = makeRow({makeColumn({m_form, m_fault, kStretch}, 0)});
        if (picture)
            fields->addWidget(picture, 1);
        setLayout(makeColumn({fields, makeRow({kStretch, cancel, confirm})}));
        layout()->setContentsMargins(6, 10, 14, 12);
        confirm->setDefault(true);
        refresh();
        open();
    }

    void refresh()
    {
        follow();
        m_form->setProperties(properties());
        m_form->ensurePolished();
        m_form->widget()->ensurePolished();
        m_form->setFixedSize(kFormWidth, m_form->widget()->heightForWidth(kFormWidth) + 6);
    }

    bool say(const Result<>& outcome)
    {
        m_fault->setText(outcome ? QString() : QString::fromStdString(outcome.error().text()));
        m_fault->setVisible(!outcome);
        return outcome.has_value();
    }

    Property whole(const QString& label, int& value, int least, int most, const QString& unit, int step = 1)
    {
        return numberProperty(label, value, {1.0 * least, 1.0 * most, 0, 1.0 * step}, unit,
                              [this, &value](double given) {
                                  value = qRound(given);
                                  refresh();
                              });
    }

    Property choice(const QString& label, int& index, const QStringList& choices)
    {
        return choiceProperty(label, choices.value(index), choices,
                              [this, &index, choices](const QString& given) {
                                  index = static_cast<int>(choices.indexOf(given));
                                  refresh();
                              });
    }

    MapTools& m_tools;
    MapDocument& m_map;

private:
    PropertyForm* m_form;
    QLabel* m_fault = [] {
        QLabel* label = makeParagraph({});
        label->setContentsMargins(12, 0, 0, 0);
        label->hide();
        return label;
    }();
};

class ResizeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::MapDialogs)
public:
    ResizeDialog(MapTools& tools, QWidget* parent) : FormDialog(tools, parent)
    {
        ask(tr("Resize the map"), tr("Resize"));
    }

protected:
    Properties properties() override
    {
        return {
            whole(tr("Width"), m_size.rwidth(), 1, kMaxMapSide, tr("cells")),
            whole(tr("Height"), m_size.rheight(), 1, kMaxMapSide, tr("cells")),
            choice(tr("Columns change"), m_across,
                   {tr("On the right"), tr("On both sides"), tr("On the left")}),
            choice(tr("Rows change"), m_down, {tr("At the bottom"), tr("On both sides"), tr("At the top")})};
    }

    Result<> finish() override
    {
        const QSize less = m_map.size() - m_size;
        return resizeTo(m_map, {QPoint(less.width() * m_across / 2, less.height() * m_down / 2), m_size});
    }

private:
    QSize m_size = m_map.size();
    int m_across = 1, m_down = 1;
};

class GenerateDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::MapDialogs)
public:
    GenerateDialog(MapTools& tools, QWidget* parent)
        : FormDialog(tools, parent), m_themes(themesOf(m_map.game()))
    {
        const auto bounded = [](int side) { return std::clamp(side, Recipe::kLeastSide, Recipe::kMostSide); };
        m_recipe.size = {bounded(m_map.size().width()), bounded(m_map.size().height())};
        const bool hasGround =
            std::ranges::count(m_map.library().materials(), Terrain::Ground, &Material::terrain) > 0;
        m_theme = hasGround ? 0 : 1;
        roll();
        connect(this, &QDialog::rejected, this, &GenerateDialog::takeBack);
        ask(tr("Generate a random map"), tr("Keep it"));
        // Beside the map that it makes.
        move(parent->window()->geometry().topRight() + QPoint(-sizeHint().width() - 8, 110));
    }

protected:
    Properties properties() override
    {
        QStringList looks{tr("This map's tiles")};
        for (const Theme& theme : m_themes)
            looks << theme.title;
        return {
            choice(tr("Look"), m_theme, looks),
            whole(tr("Width"), m_recipe.size.rwidth(), Recipe::kLeastSide, Recipe::kMostSide, tr("cells"), 4),
            whole(tr("Height"), m_recipe.size.rheight(), Recipe::kLeastSide, Recipe::kMostSide, tr("cells"),
                  4),
            choice(tr("Symmetry"), m_symmetry, symmetryNames()),
            whole(tr("Starts"), m_recipe.starts, 2, kMaxSeats, {}, 2),
            whole(tr("Water"), m_recipe.water, 0, 100, "%", 10),
            whole(tr("Rock"), m_recipe.rock, 0, 100, "%", 10),
            whole(tr("Trees"), m_recipe.trees, 0, 100, "%", 10),
            whole(tr("Walls"), m_recipe.walls, 0, 100, "%", 10),
            whole(tr("Seed"), m_recipe.seed, 1, kLastSeed, {}),
            buttonProperty(tr("Roll again"), [this] {
                roll();
                refresh();
            })};
    }

    // Each try replaces the last, so that the history gets one step.
    void follow() override
    {
        takeBack();
        m_recipe.theme = m_theme > 0 ? &m_themes[m_theme - 1] : nullptr;
        m_recipe.symmetry = static_cast<Symmetry>(m_symmetry);
        m_outcome = generate(m_map, m_recipe, m_try);
        say(m_outcome);
    }

    Result<> finish() override { return m_outcome; }

private:
    static constexpr int kLastSeed = 99999;

    void roll() { m_recipe.seed = QRandomGenerator::global()->bounded(kLastSeed) + 1; }

    void takeBack()
    {
        QUndoStack& history = m_map.history();
        if (history.canUndo() && history.command(history.index() - 1)->id() == static_cast<int>(m_try))
            history.undo();
    }

    std::vector<Theme> m_themes;
    Recipe m_recipe;
    int m_theme = 0;
    int m_symmetry = static_cast<int>(m_recipe.symmetry);
    Gesture m_try = m_map.newGesture();
    Result<> m_outcome;
};

class ImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::MapDialogs)
public:
    ImportDialog(MapTools& tools, QString path, QImage sheet, QWidget* parent)
        : FormDialog(tools, parent), m_path(std::move(path)), m_sheet(std::move(sheet)),
          m_cut{m_map.tileSize().boundedTo(m_sheet.size())}, m_key(m_sheet.pixelColor(0, 0).rgb())
    {
        m_picture->setFixedSize(kPictureSide, kPictureSide);
        m_picture->setAlignment(Qt::AlignCenter);
        ask(tr("Import a sheet of tiles"), tr("Import"), m_picture);
    }

protected:
    Properties properties() override
    {
        const QSize grid = m_cut.gridOn(m_sheet.size());
        const auto setKey = [this](bool keyed, QColor key) {
            m_key = key;
            m_cut.transparent = keyed ? std::optional(key.rgb()) : std::nullopt;
            refresh();
        };
        return {whole(tr("Tile width"), m_cut.tile.rwidth(), 4, 1024, tr("px")),
                whole(tr("Tile height"), m_cut.tile.rheight(), 4, 1024, tr("px")),
                whole(tr("Margin"), m_cut.margin, 0, 255, tr("px")),
                whole(tr("Spacing"), m_cut.spacing, 0, 255, tr("px")),
                flagProperty(tr("Clear a colour"), m_cut.transparent.has_value(),
                             [this, setKey](bool on) { setKey(on, m_key); }),
                colourProperty(tr("That colour"), m_key, [setKey](QColor key) { setKey(true, key); }),
                readoutProperty(tr("Tiles"), QString("%1 × %2").arg(grid.width()).arg(grid.height())),
                readoutProperty(
                    {}, tr("Afterwards, pick tiles in the Tiles dock and set their terrain in Properties."))};
    }

    void follow() override
    {
        const qreal scale = devicePixelRatioF();
        QPixmap picture = QPixmap::fromImage(m_sheet.scaled(m_picture->size() * scale, Qt::KeepAspectRatio));
        QPainter painter(&picture);
        painter.scale(1.0 * picture.width() / m_sheet.width(), 1.0 * picture.height() / m_sheet.height());
        painter.setPen(QPen(QColor(palette::kAmber), 0));
        Region(QRect({}, m_cut.gridOn(m_sheet.size()).boundedTo({128, 128}))).forEach([&](int x, int y) {
            painter.drawRect(m_cut.tileAt(x, y));
        });
        painter.end();
        picture.setDevicePixelRatio(scale);
        m_picture->setPixmap(picture);
    }

    Result<> finish() override { return importSheet(m_map, m_path, m_cut); }

private:
    static constexpr int kPictureSide = 380;

    QString m_path;
    QImage m_sheet;
    SheetCut m_cut;
    QColor m_key;
    QLabel* m_picture = new QLabel;
};

} // namespace

QStringList symmetryNames()
{
    return {FormDialog::tr("None"), FormDialog::tr("Left and right"), FormDialog::tr("Top and bottom"),
            FormDialog::tr("Four ways"), FormDialog::tr("Half a turn")};
}

void askToResize(MapTools& tools, QWidget* parent)
{
    new ResizeDialog(tools, parent);
}

void askToGenerate(MapTools& tools, QWidget* parent)
{
    new GenerateDialog(tools, parent);
}

void askToImport(MapTools& tools, const QString& path, QWidget* parent)
{
    const Result<> outcome = hasImageEnding(path) ? loadSheet(path).map([&](QImage&& sheet) {
        new ImportDialog(tools, path, std::move(sheet), parent);
    })
                                                  : addTilesetFile(tools.map(), path);
    if (!outcome)
        emit tools.failed(QString::fromStdString(outcome.error().text()));
}

Result<> resizeTo(MapDocument& map, QRect kept)
{
    if (const std::size_t most = tiled::mostTileLayers(kept.size());
        std::cmp_greater(map.tileLayerCount(), most))
        return failure(
            FormDialog::tr("A map of that size can have %1 tile layers at most.").arg(most).toStdString());
    const Gesture gesture = map.newGesture();
    const QString label = FormDialog::tr("Resize the map");
    const QRect old = map.bounds().translated(-kept.topLeft()) & QRect({}, kept.size());
    const auto extend = [&](CellWriter& cells) {
        Region(map.bounds()).without(Region(old)).forEach([&](int x, int y) {
            cells.set(
                0, x, y,
                cells.at(0, std::clamp(x, old.left(), old.right()), std::clamp(y, old.top(), old.bottom())));
        });
    };
    return map
        .reshape(
            label, [&](Element& root) { resizeMap(root, kept); }, gesture)
        .map([&] {
            if (!old.isEmpty())
                map.paint(label, extend, gesture);
        });
}

} // namespace fracas::editor
