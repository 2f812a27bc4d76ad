#include "maps/coords.h"

#include "base/limits.h"
#include "base/tr.h"

#include <array>
#include <charconv>
#include <cmath>

namespace incmap {
namespace {

constexpr bool separatesNumbers(char c)
{
    return c == ',' || c == ';' || isSpace(c);
}

double parseNumber(std::string_view word)
{
    while (!word.empty() && !isDigit(word[0]) && word[0] != '.' && word[0] != '-')
        word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error == std::errc::result_out_of_range)
        return limits::coordinate * 2;
    return error == std::errc() && std::isfinite(value) ? value : 0;
}

} // namespace

bool takeCoordinate(std::string_view &list, double &value)
{
    while (!list.empty() && separatesNumbers(list.front()))
        list.remove_prefix(1);
    if (list.empty())
        return false;

    std::string_view rest = list;
    const int whole = takeNumber(rest);
    if (whole >= 0 && (rest.empty() || separatesNumbers(rest.front()))) {
        value = whole;
        list = rest;
        return true;
    }
    const auto length = std::find_if(list.begin(), list.end(), separatesNumbers) - list.begin();
    value = parseNumber(list.substr(0, length));
    list.remove_prefix(length);
    return true;
}

Points pointsOf(std::string_view list)
{
    Points points;
    points.reserve(std::ranges::count(list, ',') / 2 + 1);
    for (QPointF point; takeCoordinate(list, point.rx()) && takeCoordinate(list, point.ry());)
        points.append(point);
    return points;
}

qint64 countPoints(std::string_view list)
{
    qint64 numbers = 0;
    bool inNumber = false;
    for (const char c : list) {
        numbers += int(!inNumber && !separatesNumbers(c));
        inNumber = !separatesNumbers(c);
    }
    return numbers / 2;
}

QRectF boundsOf(Shape shape, std::string_view list)
{
    if (shape == Shape::Default)
        return {};
    if (shape == Shape::Polygon) {
        const Points points = pointsOf(list);
        return points.size() < 3 ? QRectF() : boundingRect(points);
    }
    std::array<double, 4> n{};
    std::size_t count = 0;
    while (count < n.size() && takeCoordinate(list, n[count]))
        ++count;
    if (shape == Shape::Rect)
        return count < 4 ? QRectF() : QRectF(QPointF(n[0], n[1]), QPointF(n[2], n[3])).normalized();
    const double radius = n[2];
    if (count < 3 || radius <= 0)
        return {};
    return {n[0] - radius, n[1] - radius, 2 * radius, 2 * radius};
}

bool isWithinLimits(const QRectF &rect)
{
    const auto fits = [](double value) { return std::abs(value) <= limits::coordinate; };
    return fits(rect.left()) && fits(rect.top()) && fits(rect.right()) && fits(rect.bottom());
}

QString coordinateLimitText()
{
    return Tr::tr("a coordinate is too large: the limit is %1").arg(qint64(limits::coordinate));
}

QString areaLimitText()
{
    return Tr::tr("too many areas: the limit is %1").arg(limits::areas);
}

QString pointLimitText()
{
    return Tr::tr("too many points: the limit is %1").arg(limits::points);
}

} // namespace incmap
