// Writes the docs that bench.py measures: bench_generate FOLDER (releases | scaling)

#include "support/simulator.h"

#include <QDir>

#include <iostream>
#include <random>

namespace incmap::test {
namespace {

/// Each module has the shape of Arm NN: about 1,500 graphs with 160,000 boxes, since most files
/// reach the same base headers. From one version to the next, one file in twenty changes.
Project releaseOf(int modules, unsigned version)
{
    constexpr int headers = 560;
    constexpr int files = 960;
    constexpr int systemHeaders = 45;
    Project project;
    for (int module = 0; module < modules; ++module) {
        const auto nameOf = [module](int i) {
            return QString(i < headers ? "include/M%1Header%2.hpp" : "src/M%1Source%2.cpp")
                .arg(module)
                .arg(i);
        };
        for (int i = 0; i < files; ++i) {
            std::mt19937 random(i + (i % 20 == 19 ? version * files : 0));
            QStringList &includes = project[nameOf(i)];
            includes << QString("system%1").arg(random() % systemHeaders);
            for (auto left = i == 0 ? 0 : 1 + random() % 5; left > 0; --left)
                includes << nameOf(int(random() % std::min(i, headers)));
            includes.removeDuplicates();
        }
    }
    return project;
}

/// 15,000 files in 30 libraries of five folders each. Most includes stay within their library.
Project nestedProject()
{
    constexpr int files = 15'000;
    constexpr int perFolder = 100;
    constexpr int perLibrary = 500;
    const auto nameOf = [](int i) {
        return QString("library%1/part%2/File%3.hpp")
            .arg(i / perLibrary)
            .arg(i % perLibrary / perFolder)
            .arg(i);
    };
    Project project;
    std::mt19937 random(files);
    for (int i = 0; i < files; ++i) {
        QStringList &includes = project[nameOf(i)];
        for (auto left = i == 0 ? 0 : 1 + random() % 6; left > 0; --left)
            includes << nameOf(i - 1
                               - int(random() % (left == 6 ? i : std::min(i, perLibrary / 2))));
        includes.removeDuplicates();
    }
    return project;
}

/// One root that reaches every file, with four includes for each.
Project oneGraphOf(int boxes, unsigned version)
{
    constexpr int fanOut = 4;
    const auto nameOf = [](int i) { return QString("Header%1.hpp").arg(i); };
    Project project;
    for (int i = 0; i < boxes; ++i) {
        std::mt19937 random(i + (i % 20 == 19 ? version * boxes : 0));
        project[nameOf(i)];
        // The includers all lie in the level above, so that the graph stays shallow.
        const int parent = (i - 1) / fanOut;
        for (int n = 0; n < fanOut && i > 0; ++n) {
            const int near = n == 0 ? parent : std::max(0, parent - 1 - int(random() % 60));
            if (!project[nameOf(near)].contains(nameOf(i)))
                project[nameOf(near)] << nameOf(i);
        }
    }
    return project;
}

/// Shapes in which the work of a comparison can grow faster than the files. From one version to the
/// next, one file in twenty changes an include of the project and one from outside.
Project shapeOf(const QString &shape, int files, unsigned version)
{
    constexpr int perLayer = 100;
    constexpr int near = 20;
    const auto nameOf = [](int i) {
        return QString("include/part%1/File%2.hpp").arg(i / perLayer).arg(i);
    };
    Project project;
    for (int i = 0; i < files; ++i) {
        std::mt19937 random(i + (i % 20 == 19 ? version * files : 0));
        const auto oneOf = [&random](int first, int count) {
            return first + int(random() % count);
        };
        QStringList &includes = project[nameOf(i)];
        includes << QString("system%1").arg(oneOf(0, 45));
        if (shape == "layered") {
            for (int n = 0; n < 3 && i >= perLayer; ++n)
                includes << nameOf(oneOf((i / perLayer - 1) * perLayer, perLayer));
        } else if (shape == "umbrella") {
            // The first half are in the umbrella, and the second half include it.
            includes << (i < files / 2
                             ? nameOf(i - i % perLayer + oneOf(0, std::max(1, i % perLayer)))
                             : "include/All.hpp");
            if (i < files / 2)
                project["include/All.hpp"] << nameOf(i);
        } else if (shape == "ring") {
            includes = {nameOf((i + 1) % files), nameOf(oneOf(0, files)), nameOf(oneOf(0, files))};
        } else if (shape == "cycle") {
            includes << nameOf((i + 1) % files) << nameOf(oneOf(0, files));
        } else if (i > 0) {
            includes << nameOf(i - 1) << nameOf(std::max(0, i - oneOf(2, near)));
        }
        includes.removeAll(nameOf(i));
        includes.removeDuplicates();
    }
    return project;
}

void generate(const QString &folder, const QString &what)
{
    if (what == "scaling") {
        // The pages' lists hold every include. A graph for each file would be slow to write.
        writeDocs(folder + "/nested", nestedProject(),
                  {.maps = MapForm::None, .pages = true, .only = "library0/part0/File1.hpp"});
    }
    for (const unsigned version : {0, 1}) {
        const QString side = version == 0 ? "/old" : "/new";
        if (what == "releases") {
            writeDocs(folder + side, releaseOf(1, version),
                      {.pages = true, .svgs = true, .maxNodes = 500, .memberRows = 1000});
            // As INTERACTIVE_SVG does.
            for (const QFileInfo &svg : QDir(folder + side).entryInfoList({"*.svg"}))
                QFile::copy(svg.filePath(), svg.filePath().chopped(4) + "_org.svg");
            continue;
        }
        for (const int scale : {1, 10}) {
            for (const QString shape : {"layered", "chain", "umbrella", "cycle"})
                writeDocs(
                    folder + QString("/%1%2").arg(shape).arg(scale) + side,
                    shapeOf(shape, 1500 * scale, version),
                    {.maps = MapForm::None, .pages = true, .only = "include/part0/File0.hpp"});
            writeDocs(folder + QString("/ring%1").arg(scale) + side,
                      shapeOf("ring", 750 * scale, version));
            writeDocs(folder + QString("/files%1").arg(scale) + side, releaseOf(scale, version),
                      {.maxNodes = 500});
            writeDocs(folder + QString("/boxes%1").arg(scale) + side,
                      oneGraphOf(500 * scale, version),
                      {.maps = MapForm::EdgeAreas,
                       .maxNodes = 500 * scale,
                       .includedBy = false,
                       .only = "Header0.hpp"});
        }
    }
}

} // namespace
} // namespace incmap::test

int main(int argc, char *argv[])
try {
    if (argc != 3)
        throw std::runtime_error("usage: bench_generate FOLDER (releases | scaling)");
    incmap::test::generate(QString::fromLocal8Bit(argv[1]), argv[2]);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
