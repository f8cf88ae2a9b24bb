package foothold.app.check.grade;

import foothold.app.cases.JsonLine;
import foothold.app.check.ReportJson;
import foothold.app.check.Score;
import foothold.app.text.Language;

/** A grade as one JSON object: that of its report, with its file and its count. */
public final class GradeJson {
    private GradeJson() {}

    public static JsonLine.Fields of(Grade grade) {
        return json -> {
            json.writeStringField("file", grade.file());
            json.writeNumberField("passed", grade.score().map(Score::passed).orElse(0));
            if (grade.report().isPresent()) {
                json.writeNumberField("total", grade.report().get().planned());
                ReportJson.of(grade.report().get()).writeTo(json);
            } else {
                json.writeNullField("verdict");
            }
            if (grade.error().isPresent()) {
                json.writeStringField("error", grade.error().get().in(Language.EN));
            }
        };
    }
}
