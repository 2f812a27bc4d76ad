#include "base/gzip.h"
#include "edit/boxedits.h"
#include "edit/fixtures.h"
#include "edit/geometryedits.h"
#include "edit/propertyedits.h"

#include <QDirIterator>

#include <random>
#include <set>

namespace incmap::test {
namespace {

/// Makes random edits, and keeps its own account of what the map should then hold.
class RandomEditor
{
public:
    struct ExpectedBox
    {
        int identity = 0; ///< Its position when the map was opened; higher for a new box.
        QRectF bounds;
        QString href;
    };

    RandomEditor(const EditableMap &start, unsigned seed)
        : map(start)
        , m_random(seed)
    {
        for (int box = 0; box < map.boxCount(); ++box)
            expectNew(map.box(box).bounds, fieldOf(map, box, BoxField::Href));
        for (const BoxInclude include : storedIncludes(map))
            includes.emplace(include.includer, include.included);
    }

    void step()
    {
        const int box = below(std::max(map.boxCount(), 1));
        const QRectF rect(below(500), below(500), 1 + below(90), 1 + below(40));
        const QPointF offset(below(80) - 40, below(80) - 40);
        switch (boxes.empty() ? 0 : below(9)) {
        case 0:
            if (apply(addBox(map, rect)))
                expectNew(rect, map.isServerSide() ? "#" : "");
            break;
        case 1:
            if (apply(moveBoxes(map, {box}, offset)))
                boxes[box].bounds.translate(offset);
            break;
        case 2:
            if (map.box(box).shape == Shape::Rect && apply(placeBoxes(map, {{box, rect}})))
                boxes[box].bounds = rect;
            break;
        case 3:
            remove(box);
            break;
        case 4:
            reorder(box);
            break;
        case 5:
            if (apply(pasteBoxes(map, copyBoxes(map, {box}), offset)))
                expectNew(boxes[box].bounds.translated(offset), boxes[box].href);
            break;
        case 6:
            retitleAndRelink(box);
            break;
        case 7:
            apply(setField(map, box, BoxField::Id, "node" + QString::number(1 + below(9))));
            break;
        default:
            toggleInclude({box, below(map.boxCount())});
        }
    }

    EditableMap map;
    std::vector<ExpectedBox> boxes;
    std::set<std::pair<int, int>> includes; ///< By identity.
    Splices undo;

private:
    int below(int limit) { return int(m_random() % unsigned(limit)); }

    void expectNew(QRectF bounds, QString href)
    {
        boxes.push_back({m_identities++, bounds, std::move(href)});
    }

    bool apply(const Result<EditableMap> &next)
    {
        if (next) {
            undo.push_back(spliceBetween(next->text(), map.text()));
            map = *next;
        }
        return next.has_value();
    }

    void remove(int box)
    {
        if (!apply(removeBoxes(map, {box})))
            return;
        const int gone = boxes[box].identity;
        std::erase_if(includes,
                      [=](auto ends) { return ends.first == gone || ends.second == gone; });
        boxes.erase(boxes.begin() + box);
    }

    void reorder(int box)
    {
        const std::vector<int> order = orderAfter(OrderStep(below(4)), {box}, map.boxCount());
        ASSERT_TRUE(apply(reorderBoxes(map, order)));
        const std::vector<ExpectedBox> old = boxes;
        for (std::size_t i = 0; i < order.size(); ++i)
            boxes[i] = old[order[i]];
    }

    void retitleAndRelink(int box)
    {
        const QStringList pieces{"a", " ", "&",  "&amp;", "\"", "'", "<",
                                 ">", "é", "Ã©", "語",    "=",  "/"};
        QString text = "x";
        for (int i = below(5); i > 0 && !map.isServerSide(); --i)
            text += pieces[below(int(pieces.size()))];
        apply(setField(map, box, below(2) == 0 ? BoxField::Title : BoxField::Alt, text));
        if (apply(setField(map, box, BoxField::Href, text)))
            boxes[box].href = text;
    }

    void toggleInclude(BoxInclude include)
    {
        const std::pair ends(boxes[include.includer].identity, boxes[include.included].identity);
        if (include.includer == include.included)
            return;
        if (includes.erase(ends) > 0)
            apply(removeInclude(map, include));
        else if (apply(addIncludes(map, {include})))
            includes.insert(ends);
    }

    std::mt19937 m_random;
    int m_identities = 0;
};

void expectReopensAsEdited(const RandomEditor &editor)
{
    const EditableMap reopened = editable(editor.map.bytes());
    ASSERT_EQ(reopened.boxCount(), int(editor.boxes.size()));
    for (int box = 0; box < reopened.boxCount(); ++box) {
        EXPECT_EQ(reopened.box(box).bounds, editor.boxes[box].bounds);
        EXPECT_EQ(fieldOf(reopened, box, BoxField::Href), editor.boxes[box].href);
        for (const BoxField field : {BoxField::Title, BoxField::Alt, BoxField::Id})
            EXPECT_EQ(fieldOf(reopened, box, field), fieldOf(editor.map, box, field));
    }
    std::set<std::pair<int, int>> includes;
    for (const BoxInclude include : storedIncludes(reopened)) {
        includes.emplace(editor.boxes[include.includer].identity,
                         editor.boxes[include.included].identity);
    }
    EXPECT_EQ(includes, editor.includes);
}

QByteArray bytesAfterUndoingAll(RandomEditor editor)
{
    for (; !editor.undo.empty(); editor.undo.pop_back())
        editor.map = valueOf(editor.map.with({editor.undo.back()}));
    return valueOf(editor.map.fileBytes());
}

TEST(RandomEdits, SaveAndReopenAsTheyWereMadeAndUndoToTheSameBytes)
{
    const QByteArray page =
        "<!DOCTYPE html>\n<html><img src=a.png usemap=#m>\n<MAP NAME=m>\n"
        "  <AREA SHAPE=circle COORDS=\"40, 40, 9\" HREF=a.html nohref>\n  <!-- <area> -->\n"
        "  <AREA shape=poly href='b.html'\n    coords='0 0 9.5 0 0 9'>\n"
        "  <AREA shape=default href=c.html>\n</MAP>\n<map name=other></map></html>";
    const QByteArrayList starts{
        orderOnlyMap,
        edgeAreaMap,
        page,
        "\xEF\xBB\xBF" + QByteArray(edgeAreaMap).replace('\n', "\r\n"),
        QByteArray(orderOnlyMap).replace('\n', ""),
        QByteArray(orderOnlyMap).replace("kiln.c", "k\xEDln.c"),
        orderOnlyMap.mid(orderOnlyMap.indexOf("<area")).chopped(7),
        encodeText({edgeAreaMap, Encoding::Utf16LE, true, false}),
        gzipped(orderOnlyMap),
        "base referer\nrect a.html 1,2 30,40\ncircle b.html 50,50,9\npoly c.html 0,0 9,0 0,9\n",
        emptyMapText("new"),
        ""};
    for (const QByteArray &start : starts) {
        for (unsigned seed = 0; seed < 25 && !HasFailure(); ++seed) {
            RandomEditor editor(editable(start), seed);
            for (int step = 0; step < 25 && !HasFailure(); ++step) {
                editor.step();
                SCOPED_TRACE("seed " + std::to_string(seed) + '\n'
                             + editor.map.text().toStdString());
                expectReopensAsEdited(editor);
            }
            EXPECT_EQ(bytesAfterUndoingAll(editor), start);
        }
    }
}

TEST(RandomEdits, NeverMakeTheReaderCertainOfAFalseInclude)
{
    const std::set<std::pair<int, int>> truth{{0, 1}, {0, 2}, {1, 3}};
    int certain = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        RandomEditor editor(editable(orderOnlyMap, GraphKind::Includes), seed);
        for (int step = 0; step < 5 && !editor.map.storesIncludes(); ++step) {
            const FileGraph graph = graphOfBytes(editor.map.bytes());
            const auto identity = [&](int node) {
                const int box = editor.map.boxOfArea(graph.nodes[node].area);
                return box < 0 ? 0 : editor.boxes[box].identity;
            };
            for (const Edge &edge : graph.edges) {
                certain += int(edge.certain && step > 0);
                ASSERT_TRUE(!edge.certain
                            || truth.contains({identity(edge.parent), identity(edge.child)}))
                    << editor.map.text().constData();
            }
            editor.step();
        }
    }
    EXPECT_GT(certain, 500);
}

TEST(RealMaps, SaveByteIdenticalUneditedAndAfterUndo)
{
    SKIP_WITHOUT_SHARED_DATA();
    unsigned opened = 0;
    QDirIterator files(sharedPath(""), {"*.map", "*.map.gz", "*.html", "*.xhtml"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QByteArray bytes = readFile(files.next());
        const Result<EditableMap> map = EditableMap::open(bytes, files.filePath());
        if (!map)
            continue;
        SCOPED_TRACE(files.filePath().toStdString());
        ++opened;
        ASSERT_EQ(map->bytes(), bytes);
        ASSERT_TRUE(map->file().gzipped || encodeText(map->file()) == bytes);
        RandomEditor editor(*map, unsigned(bytes.size()));
        for (int step = 0; step < 6; ++step)
            editor.step();
        ASSERT_EQ(bytesAfterUndoingAll(editor), bytes);
    }
    RecordProperty("maps", int(opened));
    EXPECT_GT(opened, 400U);
}

} // namespace
} // namespace incmap::test
