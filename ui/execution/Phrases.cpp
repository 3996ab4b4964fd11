#include "ui/execution/Phrases.h"

#include <QStringList>

namespace glass {

QString phrase(const ValueView& value)
{
    constexpr qsizetype longest = 30;
    const QString text = qt(textOf(value));
    if (text.size() <= longest || !text.startsWith('"'))
        return text;
    return text.left(text[longest - 3].isHighSurrogate() ? longest - 3 : longest - 2) + "…\"";
}

QString phrase(const ValueView& value, BasicType declared)
{
    if (value.type != BasicType::Int || (declared != BasicType::Boolean && declared != BasicType::Char))
        return phrase(value);
    return QString("%1 (%2)").arg(phrase(value), phrase(ValueView::primitive(declared, value.bits)));
}

QString phrase(std::span<const ValueView> values)
{
    constexpr size_t most = 5;
    QStringList items;
    for (const ValueView& value : values.first(values.size() > most ? most - 1 : values.size()))
        items << phrase(value);
    if (values.size() > most)
        items << Ui::tr("%1 more").arg(values.size() - most + 1);
    return joined(items);
}

QString joined(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return Ui::tr("%1 and %2").arg(items.first(items.size() - 1).join(Ui::tr(", ")), items.last());
}

QString namePhrase(const ValueView& reference)
{
    return qt(nameOf(reference.object));
}

} // namespace glass
