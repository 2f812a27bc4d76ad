#include "support/simulator.h"

#include "support/simulatedgraph.h"

#include <QDir>
#include <QHash>

#include <random>

namespace incmap::test {
namespace {

Project includersIn(const Project &project)
{
    Project includers;
    for (const auto &[path, includes] : project.asKeyValueRange()) {
        for (const QString &include : includes)
            includers[include].append(path);
    }
    return includers;
}

class DocsWriter
{
public:
    DocsWriter(const QString &folder, const Project &project, const DocSettings &settings)
        : m_folder(folder)
        , m_project(project)
        , m_settings(settings)
    {
        QHash<QString, int> uses;
        for (const QString &path : project.keys())
            ++uses[path.section('/', -1)];
        for (const QString &path : project.keys()) {
            QString stem = uses[path.section('/', -1)] > 1 ? path : path.section('/', -1);
            m_stems[path] = stem.replace("_", "__").replace(".", "_8").replace("/", "_2");
        }
    }

    void writeFile(const QString &path) const
    {
        if (path.contains("undoc")) {
            if (m_settings.pages)
                save(hrefOf(path), listing(path));
            return;
        }
        QString graphs;
        if (m_settings.only.isEmpty() || m_settings.only == path) {
            graphs = writeGraph(path, false);
            graphs += m_settings.includedBy ? writeGraph(path, true) : QString();
        }
        if (m_settings.pages || m_settings.maps == MapForm::InPages)
            save(hrefOf(path), page(path, graphs));
    }

private:
    void save(const QString &name, const QString &text) const
    {
        QFile file(m_folder + '/' + name);
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
            throw std::runtime_error("cannot write " + file.fileName().toStdString());
    }

    QString hrefOf(const QString &path) const
    {
        const QString stem = m_stems.value(path);
        return stem.isEmpty() ? stem : stem + (path.contains("undoc") ? "_source.html" : ".html");
    }

    QString includeLine(const QString &path) const
    {
        const QString link = "<a class=\"el\" href=\"" + hrefOf(path) + "\">" + path + "</a>";
        return "#include &lt;" + (m_stems.contains(path) ? link : path) + "&gt;";
    }

    QString head(const QString &path, const QString &what) const
    {
        return "<html>\n<head><title>Sim: " + m_settings.buildPath + path + ' ' + what
               + "</title></head>\n<body>\n<div class=\"contents\">\n";
    }

    QString page(const QString &path, const QString &graphs) const
    {
        QString text = head(path, "File Reference");
        for (const QString &include : m_project[path])
            text += "<code>" + includeLine(include) + "</code><br />\n";
        text += "<div class=\"dyncontent\">\n" + graphs + "</div>\n<table class=\"memberdecls\">\n";
        for (int row = 0; row < m_settings.memberRows; ++row) {
            text += QString("<tr><td class=\"memItemLeft\">void</td><td class=\"memItemRight\">"
                            "<a class=\"el\" href=\"#a%1\">function%1</a> ()</td></tr>\n")
                        .arg(row);
        }
        return text + "</table>\n</div>\n</body>\n</html>\n";
    }

    QString listing(const QString &path) const
    {
        QString text = head(path, "Source File") + "<a name=\"l00001\"></a>\n";
        for (const QString &include : m_project[path]) {
            text += "<a name=\"l00002\"></a><span class=\"preprocessor\">" + includeLine(include)
                    + "</span>\n";
        }
        return text + "</div>\n</body>\n</html>\n";
    }

    /// Returns what the page holds of the graph.
    QString writeGraph(const QString &path, bool inverse) const
    {
        const SimulatedGraph graph(inverse ? m_upward : m_downward, path, m_settings);
        if (graph.nodes.empty())
            return {};
        const QString stem = m_stems[path] + (inverse ? "__dep__incl" : "__incl");
        const QString name = m_settings.buildPath + path;
        if (m_settings.svgs)
            save(stem + ".svg", svg(graph, name));
        if (m_settings.dots)
            save(stem + ".dot", dot(graph, name, inverse));
        const QString map =
            QString("<map id=\"%1\" name=\"%1\">\n%2</map>\n").arg(name, areas(graph));
        if (m_settings.maps == MapForm::InPages)
            return "<img src=\"" + stem + ".png\" usemap=\"#" + name + "\"/>\n" + map;
        if (m_settings.maps != MapForm::None)
            save(stem + ".map", map);
        return m_settings.svgs ? "<iframe src=\"" + stem + ".svg\"></iframe>\n"
                               : "<img src=\"" + stem + ".png\"/>\n";
    }

    QString idOf(const SimulatedGraph &graph, int node) const
    {
        return m_settings.maps == MapForm::EdgeAreas
                   ? QString::asprintf("Node%06d", graph.nodes[node].number)
                   : QString::asprintf("node%d", node + 1);
    }

    QString boxArea(const SimulatedGraph &graph, int node) const
    {
        const MapForm form = m_settings.maps;
        const QString href = node == 0 ? QString() : hrefOf(graph.nodes[node].name);
        if (href.isEmpty() && (form == MapForm::LinkedOnly || form == MapForm::NoIds))
            return {};
        QString text = "<area shape=\"rect\"";
        if (form != MapForm::NoIds && form != MapForm::InPages)
            text += " id=\"" + idOf(graph, node) + '"';
        if (!href.isEmpty())
            text += (form == MapForm::InPages ? " href=\"" : " href=\"$") + href + '"';
        const QRect &r = graph.nodes[node].rect;
        return text
               + QString::asprintf(" title=\" \" alt=\"\" coords=\"%d,%d,%d,%d\"/>\n", r.x(), r.y(),
                                   r.x() + r.width(), r.y() + r.height());
    }

    QString areas(const SimulatedGraph &graph) const
    {
        QString text = boxArea(graph, 0);
        std::vector<bool> written(graph.nodes.size());
        written[0] = true;
        int edges = 0;
        for (int parent = 0; parent < int(graph.nodes.size()); ++parent) {
            for (const int child : graph.nodes[parent].children) {
                text += written[child] ? QString() : boxArea(graph, child);
                written[child] = true;
                if (m_settings.maps != MapForm::EdgeAreas)
                    continue;
                const QPoint a = graph.nodes[parent].rect.center() + QPoint(0, 14);
                const QPoint b = graph.nodes[child].rect.center() - QPoint(0, 14);
                text +=
                    QString("<area shape=\"poly\" id=\"edge%1_%2_%3\" title=\" \" alt=\"\"")
                        .arg(QString::number(++edges), idOf(graph, parent), idOf(graph, child))
                    + QString::asprintf(" coords=\"%d,%d,%d,%d,%d,%d,%d,%d\"/>\n", a.x() + 2, a.y(),
                                        b.x() + 2, b.y(), b.x() - 2, b.y(), a.x() - 2, a.y());
            }
        }
        return text;
    }

    QString svgNode(const SimulatedGraph &graph, int index) const
    {
        const SimulatedGraph::Node &node = graph.nodes[index];
        const QRectF r(QPointF(node.rect.topLeft()) * 0.75, QSizeF(node.rect.size()) * 0.75);
        const QString href = index == 0 ? QString() : hrefOf(node.name);
        return QString("<g id=\"%1\" class=\"node\">\n<title>Node%2</title>\n<g id=\"a_%1\"><a%3 "
                       "xlink:title=\" \">\n<polygon fill=\"white\" stroke=\"%4\" points=\"%5\"/>\n"
                       "<text text-anchor=\"middle\" %6 font-family=\"Helvetica,sans-Serif\" "
                       "font-size=\"10.00\">%7</text>\n</a>\n</g>\n</g>\n")
            .arg(idOf(graph, index), QString::number(node.number),
                 href.isEmpty() ? href : " xlink:href=\"" + href + '"',
                 node.truncated ? "red" : "black",
                 QString::asprintf("%g,%g %g,%g %g,%g %g,%g", r.left(), r.top(), r.right(), r.top(),
                                   r.right(), r.bottom(), r.left(), r.bottom()),
                 QString::asprintf(R"(x="%g" y="%g")", r.center().x(), r.center().y()), node.name);
    }

    QString svg(const SimulatedGraph &graph, const QString &name) const
    {
        QString text = "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                       "xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n<g id=\"graph0\" "
                       "class=\"graph\" transform=\"scale(1 1) rotate(0) translate(0 0)\">\n<title>"
                       + name + "</title>\n";
        for (int node = 0; node < int(graph.nodes.size()); ++node)
            text += svgNode(graph, node);
        int edges = 0;
        for (const SimulatedGraph::Node &parent : graph.nodes) {
            for (const int child : parent.children) {
                const QPointF a = QPointF(parent.rect.center() + QPoint(0, 14)) * 0.75;
                const QPointF b = QPointF(graph.nodes[child].rect.center() - QPoint(0, 24)) * 0.75;
                text += QString::asprintf(
                    "<g id=\"edge%d\" class=\"edge\">\n<title>Node%d&#45;&gt;Node%d</title>\n"
                    "<path fill=\"none\" stroke=\"midnightblue\" d=\"M%g,%gC%g,%g %g,%g %g,%g\"/>\n"
                    "<polygon fill=\"midnightblue\" stroke=\"midnightblue\" "
                    "points=\"%g,%g %g,%g %g,%g\"/>\n</g>\n",
                    ++edges, parent.number, graph.nodes[child].number, a.x(), a.y(), a.x(),
                    a.y() + 15, b.x(), b.y() - 15, b.x(), b.y(), b.x() + 3, b.y(), b.x(), b.y() + 8,
                    b.x() - 3, b.y());
            }
        }
        return text + "</g>\n</svg>\n";
    }

    QString dot(const SimulatedGraph &graph, const QString &name, bool inverse) const
    {
        QString text = "digraph \"" + name + "\"\n{\n";
        for (const SimulatedGraph::Node &node : graph.nodes) {
            const QString href = node.number == 1 ? QString() : hrefOf(node.name);
            text +=
                QString("  Node%1 [label=\"%2\",color=\"%3\"%4];\n")
                    .arg(QString::number(node.number), node.name, node.truncated ? "red" : "black",
                         href.isEmpty() ? href : ",URL=\"$" + href + '"');
        }
        for (const SimulatedGraph::Node &node : graph.nodes) {
            for (const int child : node.children) {
                text +=
                    QString::asprintf("  Node%d -> Node%d [%sstyle=\"solid\"];\n", node.number,
                                      graph.nodes[child].number, inverse ? "dir=\"back\"," : "");
            }
        }
        return text + "}\n";
    }

    QString m_folder;
    const Project &m_project;
    const DocSettings &m_settings;
    NumberedFiles m_downward{m_project};
    NumberedFiles m_upward{includersIn(m_project)};
    QHash<QString, QString> m_stems;
};

const QStringList &systemHeaders()
{
    static const QStringList names{"map", "vector", "iostream", "functional", "unordered_map"};
    return names;
}

void addInclude(Project &project, const QString &from, const QString &to, unsigned place)
{
    QStringList &list = project[from];
    if (from != to && !list.contains(to))
        list.insert(place % (list.size() + 1), to);
}

} // namespace

Project projectOf(const QString &text)
{
    Project project;
    for (const QString &line : text.split(';', Qt::SkipEmptyParts))
        project[line.section(':', 0, 0).trimmed()] =
            line.section(':', 1).split(' ', Qt::SkipEmptyParts);
    return project;
}

Project randomProject(unsigned seed, int files, double backShare)
{
    // The standard distributions differ from one library to the next; the engine does not.
    std::mt19937 random(seed);
    const int headers = files * 4 / 5;
    const auto nameOf = [headers](int i) {
        return QString(i < headers ? "lib/H%1.h" : "app/S%1.cpp").arg(i);
    };
    Project project;
    for (int i = 0; i < files; ++i) {
        project[nameOf(i)];
        for (auto left = random() % 5; left > 0; --left) {
            const bool anywhere = i >= headers || double(random() % 1000) < backShare * 1000;
            const QString to = i == 0 || random() % 4 == 0
                                   ? systemHeaders()[int(random() % systemHeaders().size())]
                                   : nameOf(int(random() % (anywhere ? headers : i)));
            addInclude(project, nameOf(i), to, random());
        }
    }
    return project;
}

Project mutated(Project project, unsigned seed, int changes)
{
    std::mt19937 random(seed);
    const auto pick = [&random](const QStringList &list) {
        return list[int(random() % list.size())];
    };
    const QStringList files = project.keys();
    const QStringList targets = files.filter(".h") + systemHeaders();
    for (int i = 0; i < changes; ++i) {
        const QString from = pick(files);
        const QString to = pick(project[from].isEmpty() || i % 2 == 0 ? targets : project[from]);
        if (!project[from].removeOne(to))
            addInclude(project, from, to, random());
    }
    project["new/Fresh.h"] = {pick(targets)};
    project["new/Fresh.cpp"] = {"new/Fresh.h"};
    const QString gone = pick(files);
    project.remove(gone);
    for (QStringList &includes : project)
        includes.removeAll(gone);
    return project;
}

QString writeDocs(const QString &folder, const Project &project, const DocSettings &settings)
{
    QDir().mkpath(folder);
    const DocsWriter writer(folder, project, settings);
    for (const QString &path : project.keys())
        writer.writeFile(path);
    return folder;
}

} // namespace incmap::test
