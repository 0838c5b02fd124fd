import java.nio.charset.StandardCharsets;
import java.sql.DriverManager;
import java.util.Properties;
import java.util.Scanner;

/** Prints the database behind each JDBC URL on standard input. The argument is the CA's file. */
class CurrentDatabase {
    public static void main(String[] args) throws Exception {
        var settings = new Properties();
        settings.setProperty("sslrootcert", args[0]);
        for (var urls = new Scanner(System.in); urls.hasNextLine(); ) {
            try (var connection = DriverManager.getConnection(urls.nextLine(), settings)) {
                var row = connection.createStatement().executeQuery("SELECT current_database()");
                row.next();
                System.out.write((row.getString(1) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        System.out.flush();
    }
}
