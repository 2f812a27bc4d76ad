#include "gui/windowtest.h"

#include "gui/canvas/boxstamp.h"
#include "gui/canvas/linebitmap.h"

#include <QPainter>

#include <random>

namespace incmap::test {
namespace {

constexpr QRgb ink = 0xff102030;

QList<QPoint> inkedPixels(const QImage &image)
{
    QList<QPoint> pixels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == ink)
                pixels.append({x, y});
        }
    }
    return pixels;
}

QImage lineImage(const QLineF &line, Qt::PenStyle style = Qt::SolidLine)
{
    LineBitmap bitmap;
    bitmap.reset({40, 30});
    bitmap.drawPolyline(QPolygonF({line.p1(), line.p2()}), ink, style);
    return bitmap.image().copy();
}

double distanceTo(const QLineF &line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

TEST(LineBitmap, ALineHasNoGapAndNoStrayPixelWhereverItsEndsLie)
{
    std::mt19937 random(7);
    std::uniform_real_distribution<double> coordinate(-40, 80);
    for (int round = 0; round < 500; ++round) {
        QLineF line(coordinate(random), coordinate(random), coordinate(random), coordinate(random));
        if (round % 5 == 0)
            line.setP2({line.x2(), line.y1()});
        else if (round % 5 == 1)
            line.setP2({line.x1(), line.y2()});
        const QList<QPoint> pixels = inkedPixels(lineImage(line));
        for (const QPoint &pixel : pixels)
            ASSERT_LT(distanceTo(line, pixel + QPointF(0.5, 0.5)), 1.5) << round;
        for (int step = 0; step <= 100; ++step) {
            const QPointF point = line.pointAt(step / 100.0);
            const auto isNear = [point](QPoint pixel) {
                return QLineF(point, pixel + QPointF(0.5, 0.5)).length() < 1.5;
            };
            ASSERT_TRUE(!QRectF(1, 1, 38, 28).contains(point)
                        || std::ranges::any_of(pixels, isNear))
                << round;
        }
    }
}

TEST(LineBitmap, TakesEndsFarBeyondAnInteger)
{
    EXPECT_EQ(inkedPixels(lineImage({-8e9, 5.5, 8e9, 5.5})).size(), 40);
    EXPECT_EQ(inkedPixels(lineImage({5.5, 8e9, 5.5, -8e9})).size(), 30);
}

TEST(LineBitmap, ALikelyEdgeStaysDashed)
{
    EXPECT_EQ(inkedPixels(lineImage({0, 5.5, 40, 5.5}, Qt::DashLine)).size(), 25);
    EXPECT_EQ(inkedPixels(lineImage({5.5, 0, 5.5, 30}, Qt::DashLine)).size(), 20);
}

TEST(BoxStamp, LooksLikeThePaintedBox)
{
    const auto imageOf = [](const auto &paint, const BoxState &state, int width, double ratio) {
        QImage image(QSize(400, 40) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(10, 10);
        paint(painter, QRectF(0, 0, width, 20), lookOf(state, Theme::light()));
        return image;
    };
    for (const BoxState &state : std::vector<BoxState>{{},
                                                       {.root = true},
                                                       {.selected = true},
                                                       {.mark = Mark::Added},
                                                       {.mark = Mark::Removed},
                                                       {.hollow = true}}) {
        for (const auto &[width, ratio] : {std::pair(8, 1.0), {90, 1.0}, {300, 1.0}, {90, 2.0}}) {
            const QImage stamped = imageOf(stampRoundedBox, state, width, ratio);
            const QImage painted = imageOf(paintRoundedBox, state, width, ratio);
            int worst = 0;
            for (qsizetype i = 0; i < painted.sizeInBytes(); ++i)
                worst = std::max(worst, std::abs(stamped.constBits()[i] - painted.constBits()[i]));
            EXPECT_LT(worst, 24) << width << " at " << ratio;
        }
    }
}

using Painting = WindowTest;

TEST_F(Painting, AThicketKeepsEveryEdgeWhileTheViewMoves)
{
    QStringList includes{"top.h far.h"};
    for (int i = 0; i < 36; ++i)
        includes << QString("top.h a%1.h").arg(i);
    for (int i = 0; i < 36 * 36; ++i)
        includes << QString("a%1.h b%2.h").arg(i / 36).arg(i % 36);
    open({folder.write("top_8h__incl.map", drawnMap(includes))});
    press("Ctrl+1");
    dragOnCanvas({300, 100}, {330, 160});

    // Only this edge runs left of the others, straight down from the root.
    const QPoint middle = (pointOf("top.h") + pointOf("far.h")) / 2;
    const QImage image = view().viewport()->grab().toImage();
    QList<QColor> colours;
    for (int x = -1; x <= 1; ++x)
        colours << image.pixelColor(middle + QPoint(x, 0));
    EXPECT_THAT(colours, testing::Contains(Theme::light().edge));
    EXPECT_EQ(image.pixelColor(middle - QPoint(20, 0)), Theme::light().canvas);
}

} // namespace
} // namespace incmap::test
