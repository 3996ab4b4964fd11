// The receiver's class picks the
// method, not the variable's type.
public class Dispatch {
    public static void main(String[] args) {
        Animal animal = new Puppy();
        animal.speak();
        animal.eat();

        Pet pet = new Puppy();
        pet.play();
        pet.greet();
    }
}

interface Pet {
    void play();

    default void greet() {}
}

class Animal {
    void speak() {}

    void eat() {}
}

class Dog extends Animal implements Pet {
    void speak() {
        System.out.println("woof");
    }

    public void play() {}
}

class Puppy extends Dog {
    public void play() {
        System.out.println("fetch");
    }
}
