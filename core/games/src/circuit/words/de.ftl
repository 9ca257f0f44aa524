aim-circuit = Mach jede Übung einmal, in beliebiger Reihenfolge.
name-circuit = Zirkeltraining
plugin-do-each = Mach jede Übung
