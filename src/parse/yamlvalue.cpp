#include "parse/yamlvalue.h"

#include <QJsonArray>
#include <QJsonObject>

#include <yaml.h>

namespace relscope {
namespace {

class YamlReader
{
public:
    explicit YamlReader(const QByteArray &text)
    {
        yaml_parser_initialize(&m_parser);
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): libyaml's bytes are unsigned.
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(text.constData()), size_t(text.size()));
    }
    ~YamlReader() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(YamlReader)

    Result<QJsonValue> document()
    {
        const bool started = advance() == YAML_STREAM_START_EVENT && advance() == YAML_DOCUMENT_START_EVENT;
        if (const auto root = started ? value(advance(), 0) : std::nullopt)
            return *root;
        return m_problem.isEmpty() ? Failure(Code::YamlInvalid, qint64(m_parser.problem_mark.line) + 1)
                                   : Failure(m_problem);
    }

private:
    yaml_event_type_t advance()
    {
        yaml_event_t event;
        if (yaml_parser_parse(&m_parser, &event) == 0)
            return YAML_NO_EVENT;
        const yaml_event_type_t type = event.type;
        if (type == YAML_SCALAR_EVENT)
            m_scalar = QString::fromUtf8(QByteArrayView(event.data.scalar.value, qsizetype(event.data.scalar.length)));
        else if (type == YAML_ALIAS_EVENT)
            m_problem = Message(Code::YamlAlias, qint64(event.start_mark.line) + 1);
        yaml_event_delete(&event);
        return type;
    }

    std::optional<QJsonValue> value(yaml_event_type_t start, int depth)
    {
        constexpr int deepest = 64;
        if (start == YAML_SCALAR_EVENT)
            return m_scalar;
        if (depth > deepest) {
            m_problem = Message(Code::DataTooDeep, deepest);
            return std::nullopt;
        }
        return start == YAML_SEQUENCE_START_EVENT ? sequence(depth + 1)
            : start == YAML_MAPPING_START_EVENT   ? mapping(depth + 1)
                                                  : std::nullopt;
    }

    std::optional<QJsonValue> sequence(int depth)
    {
        QJsonArray array;
        for (auto type = advance(); type != YAML_SEQUENCE_END_EVENT; type = advance()) {
            const auto item = value(type, depth);
            if (!item)
                return std::nullopt;
            array.append(*item);
        }
        return array;
    }

    std::optional<QJsonValue> mapping(int depth)
    {
        QVariantMap members;
        for (auto type = advance(); type != YAML_MAPPING_END_EVENT; type = advance()) {
            const QString key = m_scalar;
            const auto member = type == YAML_SCALAR_EVENT ? value(advance(), depth) : std::nullopt;
            if (!member)
                return std::nullopt;
            members.insert(key, *member);
        }
        // Filling a QJsonObject key by key takes quadratic time.
        return QJsonObject::fromVariantMap(members);
    }

    yaml_parser_t m_parser{};
    QString m_scalar;
    Message m_problem;
};

} // namespace

Result<QJsonValue> readYaml(const QByteArray &text)
{
    return YamlReader(text).document();
}

} // namespace relscope
