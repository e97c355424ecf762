// expect: compile-error edge-past-block index-out-of-range | steps: 4:builds 7:marks 12:counts-small
#include<bits/stdc++.h>
using namespace std;
int x1,my_y1,x2,y2;
long long a[30][30];
int main(){
	cin>>x1>>my_y1>>x2>>y2;
	x1+=2;my_y1+=2;x2+=2;y2+=2;
	for(int i=2;i<=x1;i++) for(int j=2;j<=my_y1;j++) a[i][j]=1;
	a[x2][y2]=0;
	a[x2+1][y2+2]=a[x2+2][y2+1]=a[x2-1][y2+2]=a[x2-2][y2+1]=0;
	a[x2+1][y2-2]=a[x2+2][y2-1]=a[x2-1][y2-2]=a[x2-2][y2-1]=0;
	for(int i=3;i<=x1;i++)
		a[i][2]=a[i][2]==0?0:a[i-1][2];
	for(int j=3;j<=my_y1;j++)
		a[2][j]=a[2][j]==0?0:a[2][j-1];
	for(int i=3;i<=x1;i++)
		for(int j=3;j<=my_y1;j++)
			if(a[i][j]!=0) a[i][j]=a[i-1][j]+a[i][j-1];
	cout<<a[x1][my_y1];
	return 0;
}
