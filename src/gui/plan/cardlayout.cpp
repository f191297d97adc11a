#include "gui/plan/cardlayout.h"

#include "gui/core/theme.h"
#include "present/labels.h"
#include "present/links.h"
#include "present/tr.h"

namespace relscope {
namespace {

constexpr int cardMargin = 10;
constexpr int buttonGap = 4;

int labelsWidth(const QFontMetrics &metrics)
{
    return 16 * metrics.horizontalAdvance(u'0');
}

/// In a row from (0, 0) on.
QList<CardLayout::Button> measuredButtons(const QFont &font)
{
    QList<CardLayout::Button> buttons{
        {{}, reviewStateLabel(ReviewState::Todo), {}, u"actionTodo"_s, ReviewState::Todo},
        {{}, reviewStateLabel(ReviewState::Done), {}, u"actionDone"_s, ReviewState::Done},
        {{}, reviewStateLabel(ReviewState::NotRelevant), {}, u"actionNotRelevant"_s, ReviewState::NotRelevant},
        {{}, Tr::tr("Comment"), u"edit-comment"_s, u"actionComment"_s},
        {{}, Tr::tr("Owner"), u"im-user"_s, u"actionOwner"_s}};
    const QFontMetrics metrics(CardLayout::labelFont(font));
    const int height = metrics.height() + 10;
    int left = 0;
    for (CardLayout::Button &button : buttons) {
        button.rect =
            QRect(left, 0, button.icon.isEmpty() ? metrics.horizontalAdvance(button.text) + 16 : height, height);
        left += button.rect.width() + buttonGap;
    }
    return buttons;
}

/// Every card has the same, until the font or the language changes.
QList<CardLayout::Button> markButtons(const QFont &font)
{
    using Key = std::tuple<QString, qreal, QString>;
    static std::pair<Key, QList<CardLayout::Button>> last;
    if (const Key key{font.family(), font.pointSizeF(), reviewStateLabel(ReviewState::Todo)}; key != last.first)
        last = {key, measuredButtons(font)};
    return last.second;
}

} // namespace

QFont CardLayout::labelFont(const QFont &font)
{
    QFont small = font;
    small.setPointSizeF(font.pointSizeF() * 0.9);
    return small;
}

QRect CardLayout::contentOf(const QStyleOptionViewItem &option)
{
    const int widest = labelsWidth(option.fontMetrics) + readableWidth(option.font) + (2 * cardMargin)
        + markButtons(option.font).constLast().rect.right();
    const int margin = std::max((option.rect.width() - widest) / 2, cardMargin);
    return option.rect.adjusted(margin, 0, -margin, 0);
}

CardLayout::CardLayout(const PlanCard &card, const QStyleOptionViewItem &option, const Query &search, TextCache &texts)
{
    const QRect content = contentOf(option);
    const int padding = card.state && !card.isPlace ? 9 : 4;
    const QList<Button> row = markButtons(option.font);
    const int buttonsWidth = row.last().rect.right() + 1;
    const int left = content.left() + labelsWidth(option.fontMetrics);
    // In a narrow window the buttons go below the text.
    const bool isNarrow = content.right() - left - buttonsWidth < readableWidth(option.font) * 2 / 5;
    const int width =
        std::max(content.right() - left - (isNarrow || !card.state ? 0 : buttonsWidth + (2 * cardMargin)), 1);
    int y = content.top() + padding;
    const auto place = [&](const StyledText &words, const QFont &font, CellText::Formats formats, int inset) {
        formats += CellText::formatted(search.highlights(words.text), matchFormat(option.palette));
        const TextCache::Form form{.width = std::max(width - (2 * inset), 1),
                                   .wraps = true,
                                   .leading = option.fontMetrics.height() / 5,
                                   .paragraphGap =
                                       &words == &card.text && card.state ? option.fontMetrics.height() / 3 : 0};
        Text placed{texts.laidOut(words, font, option.palette, formats, form), {left + inset, y + (inset / 2)}};
        y += words.text.isEmpty() ? 0 : qCeil(placed.text->size().height()) + inset + 3;
        return placed;
    };
    QTextCharFormat evidence;
    evidence.setBackground(toneTint(Tone::Warning, option.palette));
    text =
        place(card.text, option.font,
              card.label.tone == Tone::Muted ? CellText::Formats() : CellText::formatted(card.evidence, evidence), 0);
    details = place(card.details, labelFont(option.font), {}, 0);
    remarksOfUser = place(card.remarksOfUser, option.font, {}, 8);
    if (!card.remarksOfUser.text.isEmpty())
        remarksBox = QRectF(remarksOfUser.topLeft, remarksOfUser.text->size()).toRect().adjusted(-8, -4, 8, 4);

    const int labelLines =
        (card.label.content.text.isEmpty() ? 0 : 1) + (card.qualifier.isEmpty() ? 0 : 1) + (card.isNew ? 1 : 0);
    labels = QRect(content.left(), content.top() + padding - 1, left - content.left() - buttonGap,
                   labelLines * (QFontMetrics(labelFont(option.font)).height() + 5));
    int bottom = std::max(y - 3, labels.bottom() - 3);
    if (card.state)
        buttons = row;
    for (Button &button : buttons) {
        button.rect.translate(isNarrow ? QPoint(left, y + 2)
                                       : QPoint(content.right() + 1 - buttonsWidth, content.top() + padding - 3));
        bottom = std::max(bottom, button.rect.bottom() - 2);
    }
    height = bottom + padding + 1 - content.top();
}

const CardLayout::Button *CardLayout::buttonAt(QPoint position) const
{
    const auto found =
        std::ranges::find_if(buttons, [position](const Button &button) { return button.rect.contains(position); });
    return found == buttons.end() ? nullptr : &*found;
}

QString CardLayout::linkAt(QPoint position) const
{
    if (const Button *button = buttonAt(position))
        return AppLink::to(AppLink::Action::Command, button->action);
    const QString inText = text.text->linkAt(position - text.topLeft);
    return inText.isEmpty() ? details.text->linkAt(position - details.topLeft) : inText;
}

} // namespace relscope
