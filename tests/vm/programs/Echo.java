class Echo {
    public static void main(String[] args) throws Exception {
        System.out.print("?");
        System.out.print((char) (System.in.read() + 1));
    }
}
