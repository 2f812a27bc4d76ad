#pragma once

#include <QGraphicsView>

#include <optional>

namespace incmap {

/// The pixels that a fitted view leaves free on each side.
constexpr double viewMargin = 14;
double zoomToFit(const QRectF &bounds, QSizeF viewport);

/// The camera over a picture: it turns the mouse into zooming, panning, pointing and clicks.
class ZoomView : public QGraphicsView
{
    Q_OBJECT

public:
    /// The user has not zoomed or panned since the view was last framed.
    bool isFramed() const { return m_framed; }
    double zoom() const { return transform().m11(); }
    /// Keeps the scene under `anchor`, a point of the viewport, where it is.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// A step is one notch of the wheel.
    void zoomBySteps(double steps, std::optional<QPointF> anchor = {});
    void fit();
    /// Puts a point of the scene at a point of the viewport.
    void place(QPointF scenePoint, QPointF viewPoint, double zoom);
    /// Scrolls a part of the scene into view; with `legibly`, also zooms in until it can be read.
    void revealRect(const QRectF &box, bool legibly);

    QRectF visibleRect() const;
    QPointF toScene(QPointF viewPoint) const
    {
        return viewportTransform().inverted().map(viewPoint);
    }

signals:
    void cameraMoved();
    void resized();

protected:
    struct Picture
    {
        QRectF bounds;
        double legibleZoom = 1;
        /// How far a small one is enlarged.
        double largestZoom = 1;
        /// If it is too long to be legible on one screen, it is read from the top like a page.
        bool isPage = true;
        /// It starts at the top even when it fits.
        bool hangsFromTop = false;
        /// Where reading starts, and what is selected; either may be null.
        QRectF start = {};
        QRectF selection = {};
    };

    explicit ZoomView(QWidget *parent);

    /// Empty while there is none.
    virtual std::optional<Picture> picture() const = 0;
    /// Says whether there is something to click there.
    virtual bool pointAt(QPointF viewPoint) = 0;
    virtual void clickAt(QPointF viewPoint) = 0;

    /// Fits the picture, but not so small that a page cannot be read.
    void frame();
    /// After the picture has changed: frames it again if it was framed, and then moves the view no
    /// more than it takes to bring `box` under the point.
    void keepUnder(const QRectF &box, QPointF viewPoint);
    void keyPressEvent(QKeyEvent *event) override;

private:
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    void frame(const Picture &shown, bool legibly);
    void panBy(QPointF pixels);
    /// Stops at the top and the bottom of the picture.
    void scrollBy(double pixels);
    QPointF viewCentre() const { return QRectF(viewport()->rect()).center(); }

    bool m_framed = true;
    std::optional<QPointF> m_pressedAt;
    bool m_panning = false;
};

} // namespace incmap
