package foothold.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("foothold");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("text")
                .definedBy("foothold.app.text..")
                .layer("cases")
                .definedBy("foothold.app.cases..")
                .layer("explain")
                .definedBy("foothold.app.explain..")
                .layer("check")
                .definedBy("foothold.app.check..")
                .layer("web")
                .definedBy("foothold.app.web..")
                .layer("cli")
                .definedBy("foothold.app.cli..")
                .whereLayer("text")
                .mayNotAccessAnyLayer()
                .whereLayer("cases")
                .mayOnlyAccessLayers("text")
                .whereLayer("explain")
                .mayOnlyAccessLayers("text", "cases")
                .whereLayer("check")
                .mayOnlyAccessLayers("text", "cases", "explain")
                .whereLayer("web")
                .mayOnlyAccessLayers("text", "cases", "explain", "check")
                .check(CLASSES);
    }

    @Test
    void onlyTheRoutesForCodeUseTheChecker() {
        noClasses()
                .that()
                .resideInAnyPackage("foothold.app.web", "foothold.app.web.routes")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("foothold.app.check..")
                .check(CLASSES);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theRoutesNeedNoServerThreadsOrReflection() {
        noClasses()
                .that()
                .resideInAnyPackage("foothold.app.web.routes", "foothold.app.web.check")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "foothold.app.web",
                        "io.javalin..",
                        "org.eclipse.jetty..",
                        "jakarta.servlet..",
                        "com.fasterxml.jackson.databind..",
                        "java.util.concurrent..",
                        "java.lang.reflect..")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Thread.class)
                .check(CLASSES);
    }

    @Test
    void theProgramUsesOnlyWhatTheLibraryExports() {
        noClasses()
                .that()
                .resideInAPackage("foothold.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("foothold.internal", "foothold.platforms.search")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("foothold.app..")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }

    @Test
    void theTextbookSolversBorrowNothingFromTheFastOnes() {
        noClasses()
                .that()
                .haveNameMatching("foothold\\.(platforms|maze)\\.Textbook.*")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(search\\..*|FastEngine|MazeSolver|ExitDistances)")
                .check(CLASSES);
    }
}
