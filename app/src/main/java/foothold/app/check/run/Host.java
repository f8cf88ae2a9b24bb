package foothold.app.check.run;

import foothold.app.cases.Problem;

/** Where solutions run: {@link Installed on this machine}, or in a browser. All else in a check is the same for both. */
public interface Host {
    /** Returns how many solutions can run side by side. */
    int cores();

    /** Returns how many times longer than on the judge {@code source} may take here. */
    default int slowness(Source source) {
        return 1;
    }

    /**
     * Makes {@code source} ready to run.
     *
     * @throws foothold.app.text.UserError if its language cannot run here
     * @throws CompileError if a compiler refuses it; a language with no compiler throws this from the first run
     */
    Build build(Source source, Problem problem);
}
