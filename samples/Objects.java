// A variable holds a reference.
// The object itself is in the heap.
public class Objects {
    public static void main(String[] args) {
        Student ada = new Student("Ada");
        Student lin = new Student("Lin");
        ada.partner = lin;

        // Two names for one object.
        Student same = ada;
        same.score = 95;

        Student[] team = {ada, lin};
        System.out.println(team[0].score);
    }
}

class Student {
    static int count;

    String name;
    int score;
    Student partner;

    Student(String name) {
        this.name = name;
        count++;
    }
}
